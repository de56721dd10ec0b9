// Questions that need an answer before anything else happens.

import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../notice.js';
import { FieldGroup, FieldProblems } from './field.js';

const shown = signal<{ title: string; content: ComponentChildren; cancel: () => void }>();

/** Resolves to what the content answers, or to nothing if the user cancels. */
export function ask<T>(title: string, content: (answer: (value: T) => void) => ComponentChildren) {
  shown.value?.cancel();
  return new Promise<T | undefined>((resolve) => {
    const finish = (value?: T) => {
      shown.value = undefined;
      resolve(value);
    };
    shown.value = { title, content: content(finish), cancel: () => finish() };
  });
}

export function askChoice<T extends string>(title: string, options: readonly (readonly [T, string])[]) {
  return ask<T>(title, (answer) => (
    <div class="choices">
      {options.map(([value, words]) => (
        <button key={value} type="button" onClick={() => answer(value)}>
          {words}
        </button>
      ))}
      <DialogButtons />
    </div>
  ));
}

/** Asks for a name until `take` accepts one. It refuses by throwing. */
export function askName(title: string, name: string, take: (name: string) => void): void {
  ask<void>(title, (answer) => <NameForm name={name} take={take} onDone={answer} />);
}

function NameForm(props: { name: string; take: (name: string) => void; onDone: () => void }) {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => input.current?.select(), []);
  const onSubmit = (event: Event) => {
    event.preventDefault();
    try {
      props.take(input.current?.value.trim() ?? '');
      props.onDone();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <form onSubmit={onSubmit}>
      <input
        ref={input}
        type="text"
        aria-label="Name"
        defaultValue={props.name}
        maxLength={200}
        autocapitalize="off"
        spellcheck={false}
      />
      {problem && (
        <p class="failure" role="alert">
          {problem}
        </p>
      )}
      <DialogButtons label="OK" />
    </form>
  );
}

export function DialogButtons({ label, disabled }: { label?: string; disabled?: boolean }) {
  return (
    <div class="buttons">
      <FieldProblems />
      <button type="button" onClick={() => shown.value?.cancel()}>
        Cancel
      </button>
      {label && (
        <button type="submit" class="primary" disabled={disabled}>
          {label}
        </button>
      )}
    </div>
  );
}

export function Dialog() {
  const element = useRef<HTMLDialogElement>(null);
  const question = shown.value;
  useLayoutEffect(() => {
    if (question) element.current?.showModal();
    else element.current?.close();
  }, [question]);
  return (
    <dialog ref={element} aria-label={question?.title} onCancel={question?.cancel}>
      {question && <h2>{question.title}</h2>}
      <FieldGroup value="dialog">{question?.content}</FieldGroup>
    </dialog>
  );
}
