// A text field. What is typed applies after a pause, or on Enter or leaving. What is wrong stays, and says why.

import { computed, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useEffect, useId, useRef, useState } from 'preact/hooks';
import { messageOf } from '../notice.js';

const typingPause = 500;

/** Why fields' texts were refused, by the fields' ids. */
const problems = signal<Readonly<Record<string, { group: string; message: string } | undefined>>>({});
export const fieldProblem = computed(() => Object.values(problems.value).find(Boolean)?.message);

/** The part of the page that shows its fields' problems. */
export const FieldGroup = createContext('');

/** Applies the text of the field that is being typed in. */
let commitPending: (() => void) | undefined;

/** Applies what was typed last, and returns the first problem that any field has. */
export function commitFields(): string | undefined {
  commitPending?.();
  return fieldProblem.value;
}

interface Props {
  label: string;
  value: string;
  /** Throws to refuse the text. */
  onText: (text: string) => void;
  /** Takes pasted text of several lines, which a field would run together. */
  onLines?: (text: string) => void;
  placeholder?: string;
  class?: string;
}

export function Field(props: Props) {
  const id = useId();
  const group = useContext(FieldGroup);
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string>();
  const latest = useRef(props);
  latest.current = props;
  /** The value before this edit, once a part of the edit has applied. */
  const before = useRef<string | undefined>(undefined);
  const expected = useRef(props.value);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const problem = problems.value[id];

  const setProblem = (message: string | undefined) => {
    if (problems.peek()[id]?.message === message) return;
    problems.value = { ...problems.peek(), [id]: message ? { group, message } : undefined };
  };
  const cancel = () => {
    clearTimeout(timer.current);
    if (timer.current !== undefined) commitPending = undefined;
    timer.current = undefined;
  };
  const commit = () => {
    if (timer.current === undefined) return;
    cancel();
    const { label, value, onText } = latest.current;
    try {
      onText(input.current?.value ?? value);
      before.current ??= value;
      setProblem(undefined);
    } catch (error) {
      // The `2` of a slowly typed `2,5` must not stay in force.
      if (before.current !== undefined) tryText(onText, before.current);
      expected.current = before.current ?? value;
      before.current = undefined;
      setProblem(`${label}: ${messageOf(error)}`);
    }
  };
  const onInput = (text: string) => {
    cancel();
    setTyped(text);
    timer.current = setTimeout(commit, typingPause);
    commitPending = commit;
  };
  const onBlur = () => {
    commit();
    before.current = undefined;
    if (problems.peek()[id] === undefined) setTyped(undefined);
  };
  const drop = () => {
    cancel();
    setProblem(undefined);
    setTyped(undefined);
  };
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key === 'Escape') drop();
    if (key !== 'Enter') return;
    commit();
    before.current = undefined;
  };
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!props.onLines || !text.trim().includes('\n')) return;
    event.preventDefault();
    props.onLines(text);
  };

  // A value that was changed elsewhere, as by a slider, takes the place of refused text.
  useEffect(() => {
    if (expected.current !== props.value && document.activeElement !== input.current) drop();
    expected.current = props.value;
  }, [props.value]);
  useEffect(() => drop, []);

  return (
    <span class={`field ${props.class ?? ''}`}>
      <input
        ref={input}
        type="text"
        aria-label={props.label}
        aria-invalid={problem !== undefined}
        aria-describedby={problem ? id : undefined}
        value={typed ?? props.value}
        placeholder={props.placeholder}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
        onBlur={onBlur}
      />
    </span>
  );
}

/** The messages of the group's fields that are wrong. */
export function FieldProblems() {
  const group = useContext(FieldGroup);
  return Object.entries(problems.value).map(
    ([id, problem]) =>
      problem?.group === group && (
        <p key={id} id={id} class="status failure" role="alert">
          {problem.message}
        </p>
      ),
  );
}

/** An earlier value may have been one that cannot be typed, such as none at all. */
function tryText(onText: Props['onText'], text: string): void {
  try {
    onText(text);
  } catch {
    return;
  }
}
