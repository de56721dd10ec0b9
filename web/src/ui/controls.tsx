import type { ComponentChildren, Ref } from 'preact';
import { useId, useRef } from 'preact/hooks';

/** A choice among values, each given alone or with the words for it. */
export function Select<T extends string>(props: {
  label: string;
  /** Without one, the user is asked to choose. */
  value: T | undefined;
  options: readonly (T | readonly [T, string])[];
  onChoice: (value: T) => void;
}) {
  const options = props.options.map((option) => (typeof option === 'string' ? [option, option] : option));
  const onChange = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    const chosen = currentTarget.value as T;
    // A choice that is refused must not stay on show.
    currentTarget.value = props.value ?? '';
    props.onChoice(chosen);
  };
  return (
    <select aria-label={props.label} value={props.value ?? ''} onChange={onChange}>
      {props.value === undefined && (
        <option value="" disabled>
          Choose…
        </option>
      )}
      {options.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>
  );
}

interface FileProps {
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** `name` is for a screen reader, where several buttons have one label. */
export function FileButton({ label, name, ...rest }: FileProps & { label: string; name?: string }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" aria-label={name} onClick={() => input.current?.click()}>
        {label}
      </button>
      <FileInput input={input} {...rest} />
    </>
  );
}

/** Opens the browser's chooser when `input` is clicked. */
export function FileInput({
  input,
  accept,
  multiple,
  onFiles,
}: FileProps & { input: Ref<HTMLInputElement> }) {
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = '';
    if (files.length > 0) onFiles(files);
  };
  return <input ref={input} type="file" hidden accept={accept} multiple={multiple} onChange={onChange} />;
}

export interface MenuItem {
  label: string;
  /** Without one, the item is disabled. */
  action: (() => void) | undefined;
}

/** `notes` say why items are disabled. */
export function Menu(props: { label: string; items: readonly MenuItem[]; notes?: readonly string[] }) {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const place = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    menu.current?.style.setProperty('--left', `${left}px`);
    menu.current?.style.setProperty('--top', `${bottom}px`);
  };
  return (
    <>
      <button type="button" popovertarget={id} onClick={place}>
        {props.label}
      </button>
      <div ref={menu} id={id} popover="auto" class="menu">
        {props.items.map(({ label, action }) => (
          <button key={label} type="button" disabled={!action} popovertarget={id} onClick={action}>
            {label}
          </button>
        ))}
        {props.notes?.map((note) => (
          <small key={note}>{note}</small>
        ))}
      </div>
    </>
  );
}

/** A control with a word before it. */
export function Named({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <span class="named">
      <small aria-hidden>{name}</small>
      {children}
    </span>
  );
}

export function RemoveButton({ what, onClick }: { what: string; onClick: () => void }) {
  return (
    <button
      type="button"
      class="remove"
      aria-label={`Remove ${what}`}
      title={`Remove ${what}`}
      onClick={onClick}
    >
      ×
    </button>
  );
}

export function Empty({ children }: { children: ComponentChildren }) {
  return <div class="empty">{children}</div>;
}

/** Scrolls, by the keyboard too. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus.
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
