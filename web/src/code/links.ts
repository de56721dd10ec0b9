// Pointing at a line in one view marks the lines of the same origin in all of them.

import type { EditorView } from '@codemirror/view';
import { signal } from '@preact/signals';
import type { LineOrigin } from 'kernport';
import { opening } from '../project/state.js';

/** Gives a line's origin. Lines count from 1. */
export type Origins = (line: number) => LineOrigin | undefined;

/** The origin of the line that was pointed at last, and the view that has it. */
export const pointed = signal<{ origin: LineOrigin; view: EditorView }>();

opening.subscribe(() => {
  pointed.value = undefined;
});

export function pointAt(view: EditorView, position: number, origins: Origins | undefined): void {
  const origin = origins?.(view.state.doc.lineAt(position).number);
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
  const lines: number[] = [];
  for (let line = 1; line <= count; line++) {
    const origin = origins(line);
    const byIr = irLine > 0 && origin !== undefined && origin.irLine > 0;
    if (byIr ? origin.irLine === irLine : sourceLine > 0 && origin?.sourceLine === sourceLine)
      lines.push(line);
  }
  return lines;
}
