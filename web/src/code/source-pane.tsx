import { useMemo, useState } from 'preact/hooks';
import { editCode } from '../job/state.js';
import { isReplaced, nameAfterEdit } from '../project/naming.js';
import { isSource, type Project, type ProjectFile } from '../project/project.js';
import { example, project } from '../project/state.js';
import { Empty } from '../ui/controls.js';
import { Field } from '../ui/field.js';
import { Pane } from '../ui/pane.js';
import { Code, type Place } from './code.js';
import { FileTools } from './file-tools.js';
import type { Origins } from './links.js';
import { locate, ProblemList } from './problems.js';
import { remarks } from './remarks.js';
import { CompileStatus } from './status.js';

export function SourcePane() {
  const { files, flags, options } = project.value;
  const [shown, setShown] = useState<{ index: number; cursor?: Place }>({ index: 0 });
  // Editors go by index, so files that move get new ones. Undo must not bring back another file's text.
  const [moves, setMoves] = useState(0);
  const index = shown.index < files.length ? shown.index : 0;
  const onShow = (index: number, isMoved = false) => {
    setShown({ index });
    if (isMoved) setMoves((count) => count + 1);
  };

  const tools = (
    <>
      <FileTools files={files} index={index} onShow={onShow} />
      {isSource(files[0]) && (
        <Field
          label="Clang flags"
          placeholder="Clang flags: -DN=16"
          value={flags}
          onText={(flags) => editCode({ flags })}
        />
      )}
      <Field
        label="Kernport flags"
        placeholder="Kernport or clspv flags"
        value={options}
        onText={(options) => editCode({ options })}
      />
    </>
  );
  const footer = (
    <>
      <ProblemList
        problems={remarks.value}
        files={files}
        onPlace={({ index, ...cursor }) => setShown({ index, cursor })}
      />
      <CompileStatus />
    </>
  );
  const names = files.map(({ name }) => name);
  const onTab = (name: string) => onShow(names.indexOf(name));
  return (
    <Pane
      label="Source"
      tabs={names}
      tab={names[index] as string}
      onTab={onTab}
      tools={tools}
      footer={footer}
    >
      {files.map((file, at) => (
        <Editor
          key={`${moves} ${at}`}
          file={file}
          index={at}
          isHidden={at !== index}
          cursor={at === index ? shown.cursor : undefined}
        />
      ))}
    </Pane>
  );
}

const sourceOrigins: Origins = (sourceLine) => [{ irLine: 0, sourceLine }];
const irOrigins: Origins = (irLine) => [{ irLine, sourceLine: 0 }];

function Editor(props: { file: ProjectFile; index: number; isHidden: boolean; cursor: Place | undefined }) {
  const { file, index, isHidden, cursor } = props;
  // Made only when the problems change, so that the marks follow the text as it is edited.
  const marks = useMemo(
    () =>
      remarks.value.flatMap((problem) => {
        const place = locate(problem, project.peek().files);
        return place?.index === index ? [{ ...problem, ...place }] : [];
      }),
    [remarks.value, index],
  );
  if (file.binary) {
    const words = 'This is bitcode, so there is no text to edit. The first pass below shows what was read.';
    return isHidden ? null : <Empty>{words}</Empty>;
  }
  return (
    <Code
      label="Source code"
      text={file.text}
      language={isSource(file) ? 'source' : 'assembly'}
      onText={(text) => editFile(index, text)}
      origins={index > 0 ? undefined : isSource(file) ? sourceOrigins : irOrigins}
      marks={marks}
      cursor={cursor}
      isHidden={isHidden}
    />
  );
}

function editFile(index: number, text: string): void {
  const { files } = project.value;
  const file = files[index] as ProjectFile;
  // Text that takes a whole example's place has no use for that example's name, flags or job.
  const isOwn = index === 0 && example.value !== undefined && isReplaced(file.text, text);
  const named = isOwn ? { ...file, name: file.name.replace(/^[^.]*/, 'kernel') } : file;
  const wanted = index === 0 ? nameAfterEdit(named, text) : file.name;
  const name = files.some((other) => other.name === wanted) ? file.name : wanted;
  editCode({
    files: files.with(index, { name, text }) as Project['files'],
    ...(isOwn && { flags: '', job: '' }),
  });
}
