import { RangeSet, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

/** An extension that gives lines a class, by their numbers. The classes follow edits until they are set again. */
export function lineClassLayer() {
  const replace = StateEffect.define<DecorationSet>();
  const extension = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (decorations, { effects, changes }) =>
      effects.find((effect) => effect.is(replace))?.value ?? decorations.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
  const set = (view: EditorView, classes: Iterable<readonly [number, string]>) => {
    const { doc } = view.state;
    const ranges = Array.from(classes, ([line, name]) =>
      Decoration.line({ class: name }).range(doc.line(line).from),
    );
    view.dispatch({ effects: replace.of(RangeSet.of(ranges, true)) });
  };
  return { extension, set };
}
