import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { FieldGroup, FieldProblems } from './field.js';

/** One of the four parts of the page: a bar with tabs and tools, and the chosen tab's content. */
export function Pane<Tab extends string>(props: {
  label: string;
  tabs: readonly Tab[];
  tab: Tab;
  onTab: (tab: Tab) => void;
  /** Dims the content, which no longer belongs to what is in the editors. */
  isOutdated?: boolean;
  tools?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}) {
  const { tabs, onTab } = props;
  const id = useId();
  const chosen = tabs.indexOf(props.tab);
  const onKeyDown = (event: KeyboardEvent) => {
    const moves: Record<string, number> = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 };
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    const index = (move + tabs.length) % tabs.length;
    onTab(tabs[index] as Tab);
    document.getElementById(`${id}-${index}`)?.focus();
  };
  return (
    <section class={`pane ${props.label.toLowerCase()}`} aria-label={props.label}>
      <FieldGroup value={props.label}>
        <div class="bar">
          <div role="tablist" aria-label={props.label} onKeyDown={onKeyDown}>
            {tabs.map((tab, index) => (
              <button
                key={tab}
                id={`${id}-${index}`}
                type="button"
                role="tab"
                aria-selected={index === chosen}
                aria-controls={id}
                tabIndex={index === chosen ? 0 : -1}
                onClick={() => onTab(tab)}
              >
                {tab}
              </button>
            ))}
          </div>
          <div class="tools">{props.tools}</div>
        </div>
        <div
          id={id}
          role="tabpanel"
          class={props.isOutdated ? 'outdated' : undefined}
          aria-labelledby={`${id}-${chosen}`}
        >
          {props.children}
        </div>
        <FieldProblems />
        {props.footer}
      </FieldGroup>
    </section>
  );
}
