import type { Diagnostic } from 'kernport';
import { useMemo, useState } from 'preact/hooks';
import { problems } from '../compile/compiler.js';
import { nameAfterEdit } from '../project/naming.js';
import { isSource, type Project } from '../project/project.js';
import { edit, example, project } from '../project/state.js';
import { Empty, Field } from '../ui/controls.js';
import { Pane } from '../ui/pane.js';
import { Code, type Place } from './code.js';
import type { Origins } from './links.js';
import { CompileStatus } from './status.js';

const sourceOrigins: Origins = (sourceLine) => ({ irLine: 0, sourceLine });
const irOrigins: Origins = (irLine) => ({ irLine, sourceLine: 0 });

export function SourcePane() {
  const { files, flags, options } = project.value;
  const [main] = files;
  const [{ index, cursor }, setShown] = useState<{ index: number; cursor?: Place }>({ index: 0 });
  const file = files[index] ?? main;
  const located = problems.value.map((problem) => ({ problem, place: locate(problem, files) }));
  // Made only when the problems change, so that the marks follow the text as it is edited.
  const marks = useMemo(
    () => located.flatMap(({ problem, place }) => (place?.index === index ? [{ ...problem, ...place }] : [])),
    [problems.value, index],
  );
  const onText = (text: string) => {
    const name = index === 0 ? nameAfterEdit(file, text, example.value !== undefined) : file.name;
    edit({ files: files.with(index, { name, text }) as Project['files'] });
  };

  const tools = (
    <>
      {isSource(main) && (
        <Field
          label="Clang flags"
          placeholder="Clang flags: -DN=16 -O0"
          value={flags}
          onText={(flags) => edit({ flags })}
        />
      )}
      <Field
        label="Kernport flags"
        placeholder="Kernport flags: -pod-ubo"
        value={options}
        onText={(options) => edit({ options })}
      />
    </>
  );
  const footer = (
    <>
      {located.length > 0 && (
        <ul class="problems" aria-label="Problems">
          {located.map(({ problem, place }) => (
            <li key={problem} class={problem.severity}>
              <button
                type="button"
                onClick={() => place && setShown({ index: place.index, cursor: { ...place } })}
              >
                <b>{problem.severity}</b>
                <span>{problem.message}</span>
                <i>
                  {place ? `${files[place.index]?.name}:${place.line}:${place.column}` : problem.function}
                </i>
              </button>
            </li>
          ))}
        </ul>
      )}
      <CompileStatus />
    </>
  );
  const names = files.map(({ name }) => name);
  const onTab = (name: string) => setShown({ index: names.indexOf(name) });
  return (
    <Pane label="Source" tabs={names} tab={file.name} onTab={onTab} tools={tools} footer={footer}>
      {file.binary ? (
        <Empty>This is bitcode, so there is no text to edit. The first pass below shows what was read.</Empty>
      ) : (
        <Code
          key={index}
          label="Source code"
          text={file.text}
          language={isSource(file) ? 'source' : 'assembly'}
          onText={onText}
          origins={index > 0 ? undefined : isSource(file) ? sourceOrigins : irOrigins}
          marks={marks}
          cursor={cursor}
        />
      )}
    </Pane>
  );
}

function locate(
  { source, ir }: Diagnostic,
  files: Project['files'],
): (Place & { index: number }) | undefined {
  if (!isSource(files[0]))
    return ir?.kind === 'text' ? { index: 0, line: ir.line, column: ir.column } : undefined;
  const index = files.findIndex(({ name }) => source?.file.replace(/^\.?\/+/, '') === name);
  return source && index >= 0 ? { index, line: source.line, column: source.column } : undefined;
}
