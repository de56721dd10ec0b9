import { fromBase64 } from '../bytes.js';
import type { Goal } from '../compile/messages.js';
import { isCuda } from './naming.js';

/** All that the user edits. Drafts and links store this, so its fields are kept for good. */
export interface Project {
  /** The kernels' file, and then the headers that it includes. */
  files: [ProjectFile, ...ProjectFile[]];
  /** For clang. */
  flags: string;
  /** For Kernport, as clspv spells them. */
  options: string;
  /** As text, so that half-typed JSON survives. */
  job: string;
}

export interface ProjectFile {
  name: string;
  /** For bitcode, its Base64. */
  text: string;
  binary?: true;
}

export interface Example {
  id: string;
  title: string;
  about: string;
  order: number;
  project: Project;
  ir?: string;
  /** Each loads the text of what was built ahead. */
  prepared: Partial<Record<Goal, () => Promise<{ default: string }>>>;
}

/** Whether the file goes through clang. */
export function isSource({ name, binary }: ProjectFile): boolean {
  return !binary && !/\.ll$/i.test(name);
}

/** Whether the files are a whole CUDA or HIP program. */
export function hasMain(files: Project['files']): boolean {
  const withoutComments = (text: string) =>
    text.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)|"(\\.|[^"\\\n])*"/g, ' ');
  const definesMain = ({ text }: ProjectFile) => /\b(int|auto)\s+main\s*\(/.test(withoutComments(text));
  return isCuda(files[0].name) && files.some(definesMain);
}

export function contentOf({ text, binary }: ProjectFile): string | Uint8Array {
  return binary ? fromBase64(text) : text;
}

/** Splits flags at spaces outside quotes, as a shell does. */
export function splitFlags(flags: string): string[] {
  const words = flags.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

export function joinFlags(flags: readonly string[]): string {
  const quote = (flag: string) => `'${flag.replaceAll("'", `'"'"'`)}'`;
  return flags.map((flag) => (/^$|[\s"']/.test(flag) ? quote(flag) : flag)).join(' ');
}

/** Throws unless the value, from a link or from storage, is a project. Unknown fields are dropped. */
export function checkProject({ files: given, flags, options, job }: Project): Project {
  const files = given.map(({ name, text, binary }) => ({ name, text, ...(binary === true && { binary }) }));
  const texts = [flags, options, job, ...files.flatMap(({ name, text }) => [name, text])];
  const isValid =
    texts.every((text) => typeof text === 'string') &&
    files.length > 0 &&
    new Set(files.map(({ name }) => name)).size === files.length;
  if (!isValid) throw new TypeError('not a project');
  files.forEach(contentOf);
  return { files: files as Project['files'], flags, options, job };
}
