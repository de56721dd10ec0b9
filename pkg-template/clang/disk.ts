// Runs clang on files on disk, in Node. The system resolves each path, so links and `..` mean what they do to
// a native clang.

import { readFileSync, realpathSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import type { Entry, FileSystem } from './files.js';
import { type ClangCall, type ClangResult, runClang } from './run.js';

export interface DiskOptions extends Pick<ClangCall, 'flags' | 'output' | 'language'> {
  /** Hears of each file that is read, whether or not the compile succeeds. */
  onInclude?: (path: string) => void;
}

/** `source` stands in for a `path` that is no regular file, such as a pipe. */
export function clangOnDisk(
  path: string,
  source: Uint8Array,
  options: DiskOptions = {},
): Promise<ClangResult> {
  const { onInclude, flags = [], ...rest } = options;
  const piped = onDisk(path)?.file
    ? undefined
    : { identity: path, file: { size: source.length, read: () => source } };
  const files: FileSystem = (seen) => {
    const real = fromClang(seen);
    return piped && resolve(real) === resolve(path) ? piped : onDisk(real, onInclude);
  };
  return runClang({
    ...rest,
    filename: path.replaceAll(sep, '/'),
    files,
    flags: [...placingFlags(), ...flags],
  });
}

export const disk: FileSystem = (path) => onDisk(fromClang(path));

/** With these, the IR names files as the user would, and not by where the project lies. */
export function placingFlags(): string[] {
  const here = toClang(process.cwd());
  return [
    `-working-directory=${here}`,
    '-ffile-compilation-dir=.',
    `-ffile-prefix-map=${here.replace(/\/?$/, '/')}=`,
  ];
}

/** A regular file's content. A device or a pipe might never end. */
export function readIfFile(path: string): Uint8Array | undefined {
  try {
    return onDisk(path)?.file?.read();
  } catch {
    return undefined;
  }
}

function onDisk(path: string, onRead?: (path: string) => void): Entry | undefined {
  try {
    const status = statSync(path, { bigint: true });
    const identity = `${status.dev} ${status.ino}`;
    if (!status.isFile()) return status.isDirectory() ? { identity } : undefined;
    const read = () => {
      onRead?.(realpathSync.native(path));
      return readFileSync(path);
    };
    return { identity, file: { size: Number(status.size), read } };
  } catch {
    return undefined;
  }
}

/** Clang knows only paths that start with a slash. */
function toClang(path: string): string {
  return path.replaceAll(sep, '/').replace(/^\/?/, '/');
}

/** It takes a path with a Windows drive for a relative one, so what comes before a drive does not count. */
function fromClang(path: string): string {
  return sep === '/' ? path : path.replace(/^.*\/(?=[a-z]:)/i, '');
}
