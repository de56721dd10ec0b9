import type { ComponentChildren } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { messageOf } from '../notice.js';

/** A text field that passes on each edit, and keeps and explains one that `onText` throws for. */
export function Field(props: {
  label: string;
  value: string;
  onText: (text: string) => void;
  placeholder?: string;
  class?: string;
}) {
  const [typed, setTyped] = useState<{ text: string; problem?: string }>();
  const problemId = useId();
  const onInput = (text: string) => {
    try {
      props.onText(text);
      setTyped({ text });
    } catch (error) {
      setTyped({ text, problem: messageOf(error) });
    }
  };
  return (
    <span class={`field ${props.class ?? ''}`}>
      <input
        type="text"
        aria-label={props.label}
        aria-invalid={typed?.problem !== undefined}
        aria-describedby={typed?.problem && problemId}
        value={typed?.text ?? props.value}
        placeholder={props.placeholder}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onInput={(event) => onInput(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      {typed?.problem && <small id={problemId}>{typed.problem}</small>}
    </span>
  );
}

/** A choice among values, each given alone or with the words for it. */
export function Select<T extends string>(props: {
  label: string;
  value: T;
  options: readonly (T | readonly [T, string])[];
  onChoice: (value: T) => void;
}) {
  const options = props.options.map((option) => (typeof option === 'string' ? [option, option] : option));
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.onChoice(event.currentTarget.value as T)}
    >
      {options.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>
  );
}

export function FileButton(props: {
  label: string;
  /** For a screen reader, where several buttons have one label. */
  name?: string;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}) {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    props.onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  };
  return (
    <>
      <button type="button" aria-label={props.name} onClick={() => input.current?.click()}>
        {props.label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={props.accept}
        multiple={props.multiple}
        onChange={onChange}
      />
    </>
  );
}

export interface MenuItem {
  label: string;
  action: (() => void) | undefined;
}

export function Menu({ label, items }: { label: string; items: readonly MenuItem[] }) {
  const id = useId();
  return (
    <>
      <button type="button" popovertarget={id}>
        {label}
      </button>
      <div id={id} popover="auto" class="menu">
        {items.map(({ label, action }) => (
          <button key={label} type="button" disabled={!action} popovertarget={id} onClick={action}>
            {label}
          </button>
        ))}
      </div>
    </>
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
