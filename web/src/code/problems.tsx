import { isSource, type Project } from '../project/project.js';
import type { Place } from './code.js';
import type { Remark } from './remarks.js';

/** A place in the project's file of this index. */
export interface FilePlace extends Place {
  index: number;
}

export function ProblemList(props: {
  problems: readonly Remark[];
  files: Project['files'];
  onPlace: (place: FilePlace) => void;
}) {
  const { problems, files, onPlace } = props;
  if (problems.length === 0) return null;
  return (
    <ul class="problems" aria-label="Problems">
      {problems.map((problem) => {
        const place = locate(problem, files);
        return (
          <li key={problem} class={problem.severity}>
            <button type="button" onClick={() => place && onPlace(place)}>
              <b>{problem.label ?? problem.severity}</b>
              <span>{problem.message}</span>
              <i>{place ? `${files[place.index]?.name}:${place.line}:${place.column}` : problem.function}</i>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** Clang counts a line's bytes, Kernport its characters, and the editor its UTF-16 units. */
export function locate({ source, ir }: Remark, files: Project['files']): FilePlace | undefined {
  const lineOf = (index: number, line: number) => files[index]?.text.split('\n', line)[line - 1] ?? '';
  if (!isSource(files[0])) {
    if (ir?.kind !== 'text') return undefined;
    const before = [...lineOf(0, ir.line)].slice(0, ir.column - 1).join('');
    return { index: 0, line: ir.line, column: before.length + 1 };
  }
  const index = files.findIndex(({ name }) => source?.file.replace(/^\.?\/+/, '') === name);
  if (!source || index < 0) return undefined;
  const bytes = new TextEncoder().encode(lineOf(index, source.line));
  const before = new TextDecoder().decode(bytes.subarray(0, source.column - 1));
  return { index, line: source.line, column: before.length + 1 };
}
