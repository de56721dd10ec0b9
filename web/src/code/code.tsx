import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { Annotation, Compartment, EditorState, type Text } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { highlighting, languages } from './languages.js';
import { lineClassLayer } from './line-classes.js';
import { linkedLines, type Origins, pointAt, pointed } from './links.js';
import type { Remark } from './remarks.js';

/** A place in the text. Lines and columns count from 1, and columns are in UTF-16 units. */
export interface Place {
  line: number;
  column: number;
}

export type Mark = Place & Pick<Remark, 'severity' | 'message' | 'label'>;

interface Props {
  label: string;
  text: string;
  language: keyof typeof languages;
  /** Without it, the text is read-only. */
  onText?: (text: string) => void;
  origins?: Origins;
  marks?: readonly Mark[];
  /** A class for some lines, by number. */
  lineClasses?: ReadonlyMap<number, string>;
  /** Where to put the cursor, each time that this is a new object. */
  cursor?: Place;
  /** Keeps the view, and so its history, while another shows in its place. */
  isHidden?: boolean;
}

const fromOutside = Annotation.define<boolean>();
const languageSlot = new Compartment();
const [linkLayer, markLayer, ownLayer] = [lineClassLayer(), lineClassLayer(), lineClassLayer()];

/** A view of code. Its label and whether it can be edited are fixed. */
export function Code(props: Props) {
  const { text, language, origins, marks, lineClasses, cursor } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const view = createView(parent.current as HTMLElement, () => latest.current);
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    editor.current?.dispatch({ effects: languageSlot.reconfigure(languages[language]) });
  }, [language]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    if (view.state.doc.toString() !== text) {
      const changes = difference(view.state.doc.toString(), text);
      view.dispatch({ changes, annotations: fromOutside.of(true) });
    }
    ownLayer.set(view, lineClasses ?? []);
    if (lineClasses?.size) reveal(view, [...lineClasses.keys()]);
  }, [text, lineClasses]);

  useEffect(() => {
    const view = editor.current as EditorView;
    view.dispatch(
      setDiagnostics(
        view.state,
        (marks ?? []).map((mark) => underline(view.state, mark)),
      ),
    );
    const faulty = (marks ?? [])
      .filter(({ label, line }) => label && line >= 1 && line <= view.state.doc.lines)
      .map(({ line }) => line);
    markLayer.set(
      view,
      faulty.map((line) => [line, 'faulty']),
    );
    if (faulty.length > 0) reveal(view, faulty);
  }, [marks]);

  const target = pointed.value;
  useEffect(() => {
    const view = editor.current as EditorView;
    const lines = target && origins ? linkedLines(view.state.doc.lines, origins, target.origin) : [];
    linkLayer.set(
      view,
      lines.map((line) => [line, 'linked']),
    );
    if (target?.view !== view && lines[0]) reveal(view, lines);
  }, [target, origins]);

  useEffect(() => {
    const view = editor.current as EditorView;
    if (!cursor) return;
    view.dispatch({ selection: { anchor: offsetOf(view.state.doc, cursor) }, scrollIntoView: true });
    view.focus();
  }, [cursor]);

  return <div ref={parent} class={props.isHidden ? 'code hidden' : 'code'} />;
}

function createView(parent: HTMLElement, props: () => Props): EditorView {
  const { label, text, onText } = props();
  const extensions = [
    lineNumbers(),
    highlightSpecialChars(),
    history(),
    indentOnInput(),
    bracketMatching(),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    languageSlot.of([]),
    syntaxHighlighting(highlighting),
    linkLayer.extension,
    markLayer.extension,
    ownLayer.extension,
    EditorState.readOnly.of(!onText),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    EditorView.updateListener.of(({ view, state, docChanged, selectionSet, transactions }) => {
      if (transactions.some((transaction) => transaction.annotation(fromOutside))) return;
      if (docChanged) props().onText?.(state.doc.toString());
      else if (selectionSet) pointAt(view, state.selection.main.head, props().origins);
    }),
    EditorView.domEventObservers({
      mousemove: (event, view) => pointAt(view, view.posAtCoords(event, false), props().origins),
    }),
  ];
  return new EditorView({ parent, doc: text, extensions });
}

/** One change that leaves the common start and end alone, and with them the cursor. */
function difference(before: string, after: string) {
  const most = Math.min(before.length, after.length);
  let start = 0;
  while (start < most && before[start] === after[start]) start++;
  let end = 0;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

/** Scrolls the view, and never the page, unless one of the lines already shows. */
function reveal(view: EditorView, lines: readonly number[]): void {
  const { scrollTop, clientHeight } = view.scrollDOM;
  const tops = lines.map((line) => view.lineBlockAt(view.state.doc.line(line).from).top);
  if (tops.some((top) => top >= scrollTop && top + view.defaultLineHeight <= scrollTop + clientHeight))
    return;
  view.scrollDOM.scrollTop = (tops[0] ?? 0) - clientHeight / 3;
}

function underline(state: EditorState, { severity, message, ...place }: Mark) {
  const from = offsetOf(state.doc, place);
  return {
    from,
    to: state.wordAt(from)?.to ?? Math.min(from + 1, state.doc.lineAt(from).to),
    severity,
    message,
  };
}

function offsetOf(doc: Text, { line, column }: Place): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return Math.min(from + Math.max(column - 1, 0), to);
}
