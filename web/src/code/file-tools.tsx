import { useRef } from 'preact/hooks';
import { editCode } from '../job/state.js';
import { attempt, tell } from '../notice.js';
import { addFiles } from '../project/files.js';
import { type Language, languageIn, languageNames, languageOf, stemOf } from '../project/naming.js';
import type { Project, ProjectFile } from '../project/project.js';
import { FileInput, Menu, Select } from '../ui/controls.js';
import { askName } from '../ui/dialog.js';

interface Props {
  files: Project['files'];
  /** Of the file that shows. */
  index: number;
  /** `isMoved` says that files are no longer at the indices that they had. */
  onShow: (index: number, isMoved?: boolean) => void;
}

/** What can be done with the project's files, and the main one's language. */
export function FileTools({ files, index, onShow }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const file = files[index] as ProjectFile;
  const setFiles = (changed: readonly ProjectFile[]) => editCode({ files: changed as Project['files'] });

  const add = (name: string) => {
    checkName(name, files);
    setFiles([...files, { name, text: '' }]);
    onShow(files.length);
  };
  const rename = (at: number, name: string) => {
    checkName(name, files.toSpliced(at, 1));
    if (at === 0 && !languageOf(name))
      throw new Error("The main file's name must end in .cl, .cu, .hip, .rs or .ll.");
    setFiles(files.with(at, { ...(files[at] as ProjectFile), name }));
  };
  const makeMain = () => {
    const others = files.toSpliced(index, 1);
    const name = languageOf(file.name) ? file.name : `${stemOf(file.name)}.${languageIn(file.text) ?? 'cl'}`;
    checkName(name, others);
    setFiles([{ ...file, name }, ...others]);
    onShow(0, true);
  };
  const remove = () => {
    setFiles(files.toSpliced(index, 1));
    onShow(0, true);
    const undo = () => {
      setFiles(files);
      onShow(index, true);
    };
    tell(`${file.name} is removed.`, { label: 'Undo', action: undo });
  };

  const items = [
    { label: 'New file', action: () => askName('New file', 'util.h', add) },
    { label: 'Add files', action: () => input.current?.click() },
    {
      label: 'Rename this file',
      action: () => askName('Rename the file', file.name, (name) => rename(index, name)),
    },
    { label: 'Make this the main file', action: index > 0 ? () => attempt(makeMain) : undefined },
    { label: 'Remove this file', action: index > 0 ? remove : undefined },
  ];
  const [main] = files;
  return (
    <>
      <Menu
        label="Files"
        items={items}
        notes={['The first file is the main one. It can include the others.']}
      />
      <FileInput input={input} multiple onFiles={(given) => attempt(() => addFiles(given))} />
      {!main.binary && (
        <Select
          label="Language"
          value={languageOf(main.name)}
          options={Object.entries(languageNames) as [Language, string][]}
          onChoice={(language) => attempt(() => rename(0, `${stemOf(main.name)}.${language}`))}
        />
      )}
    </>
  );
}

function checkName(name: string, others: readonly ProjectFile[]): void {
  const isPath = name.split('/').every((part) => !/^\.*$/.test(part)) && !/["<>\\]/.test(name);
  if (!isPath) throw new Error('Use a name such as util.h, or a path such as inc/util.h.');
  if (others.some((file) => file.name === name)) throw new Error(`There is a file called ${name} already.`);
}
