import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';

export function readInput(path: string): Uint8Array {
  return attempt('read', path, () => readFileSync(path));
}

/** Text files are UTF-8. Windows' Notepad and PowerShell also save UTF-16, which would read as nonsense. */
export function readText(path: string): string {
  const bytes = readInput(path);
  if (bytes.includes(0)) throw new Error(`\`${path}\` is UTF-16 or binary: save it as UTF-8`);
  return new TextDecoder().decode(bytes);
}

/** A path and its content. An object is written as JSON, and a path without content is a folder. */
export type Output = [path: string, content: Uint8Array | object | undefined];

/**
 * Writes all of a build's files or none: each is staged beside its place, and renamed at the end. It refuses
 * to replace any of the `inputs`, however its path is spelled.
 */
export async function writeOutputs(outputs: readonly Output[], inputs: readonly string[]): Promise<void> {
  const inputFiles = inputs.map((path) => (path === '-' ? '/dev/stdin' : path));
  const taken = new Map(inputFiles.filter(isFile).map((path) => [realPlace(path), 'it is an input']));
  const files: { path: string; temporary: string; place: string }[] = [];
  const streams: { path: string; data: Uint8Array | string }[] = [];

  const stage = (path: string, content: Output[1]) => {
    if (!content) return mkdirSync(path, { recursive: true });
    const data = content instanceof Uint8Array ? content : `${JSON.stringify(content, null, 2)}\n`;
    const old = path === '-' ? undefined : statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory()) throw new Error('is a directory');
    // A rename would replace a device or a pipe.
    if (path === '-' || old?.isFile() === false) return streams.push({ path, data });
    const place = realPlace(path);
    if (taken.has(place)) throw new Error(taken.get(place));
    taken.set(place, 'two outputs would go there');
    const temporary = join(dirname(place), `.kernport-${process.pid}-${files.length}`);
    files.push({ path, temporary, place });
    writeFileSync(temporary, data, { mode: old?.mode });
    // The umask may have taken some of the mode away.
    return old && chmodSync(temporary, old.mode);
  };

  try {
    for (const [path, content] of outputs) attempt('write', path, () => stage(path, content));
    // A stream can still fail, so the renames come last.
    for (const { path, data } of streams) {
      if (path === '-') await print(data);
      else attempt('write', path, () => writeFileSync(path, data));
    }
    for (const { path, temporary, place } of files)
      attempt('write', path, () => renameSync(temporary, place));
  } finally {
    for (const { temporary } of files) rmSync(temporary, { force: true });
  }
}

/** Writes to standard output, and waits to hear whether that worked. */
export function print(data: Uint8Array | string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(data, (error) => (error ? reject(failure('write', '-', error)) : resolve()));
  });
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Where a path leads through any links, whether or not a file is there yet. */
function realPlace(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })) return join(folder, basename(path));
  const target = readlinkSync(path);
  return realPlace(isAbsolute(target) ? target : `${folder}/${target}`);
}

function attempt<T>(verb: string, path: string, action: () => T): T {
  try {
    return action();
  } catch (cause) {
    throw failure(verb, path, cause as Error);
  }
}

function failure(verb: string, path: string, cause: Error): Error {
  const reason = cause.message.replace(/^E[A-Z]+: (.*?),.*/s, '$1');
  return new Error(`cannot ${verb} \`${path}\`: ${reason}`, { cause });
}
