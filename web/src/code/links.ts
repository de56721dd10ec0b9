// Pointing at a line in one view marks the lines of the same origin in all of them.

import type { EditorView } from '@codemirror/view';
import { signal } from '@preact/signals';
import type { LineOrigin } from 'kernport';
import { opening } from '../project/state.js';

/** Gives a line's own origin, and then those of anything that was folded into it. Lines count from 1. */
export type Origins = (line: number) => readonly LineOrigin[];

/** The origin of the line that was pointed at last, and the view that has it. */
export const pointed = signal<{ origin: LineOrigin; view: EditorView }>();

opening.subscribe(() => {
  pointed.value = undefined;
});

export function pointAt(view: EditorView, position: number, origins: Origins | undefined): void {
  const [origin] = origins?.(view.state.doc.lineAt(position).number) ?? [];
  if (!origin || !(origin.irLine || origin.sourceLine)) return;
  const last = pointed.peek();
  const isSame =
    last?.view === view &&
    last.origin.irLine === origin.irLine &&
    last.origin.sourceLine === origin.sourceLine;
  if (!isSame) pointed.value = { origin, view };
}

/** The lines of a view that match an origin: by the IR's line where both have one, or else by the source's. */
export function linkedLines(count: number, origins: Origins, { irLine, sourceLine }: LineOrigin): number[] {
  const matches = (origin: LineOrigin) =>
    irLine > 0 && origin.irLine > 0
      ? origin.irLine === irLine
      : sourceLine > 0 && origin.sourceLine === sourceLine;
  const lines = Array.from({ length: count }, (_, index) => index + 1);
  return lines.filter((line) => origins(line).some(matches));
}
