// Finds the kernel files of a code base, and their flags.

import { readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { readIfFile } from '../clang/disk.js';
import { readText } from './files.js';

/** Files are taken as they are, and folders are searched. */
export function findKernelFiles(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) throw new Error(`\`${path}\` does not exist`);
    return found.isDirectory() ? search(path).sort() : [path];
  });
}

function search(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return /^(\.|node_modules$)/.test(entry.name) ? [] : search(path);
    return /\.(cl|clcpp|cu|hip|rs|rscript|ll|bc)$/i.test(entry.name) ? [path] : [];
  });
}

/** The flags in the nearest `compile_flags.txt`, whose paths are relative to it, as for clangd. */
export function flagsFor(path: string): string[] {
  for (let folder = realpathSync.native(dirname(path)); ; folder = dirname(folder)) {
    const file = join(folder, 'compile_flags.txt');
    if (readIfFile(file)) return anchored(readText(file).match(/\S(.*\S)?/g) ?? [], folder);
    if (folder === dirname(folder)) return [];
  }
}

const folderFlags = '-I|-iquote|-isystem(?:-after)?|-idirafter|--include-directory(?:-after)?=?';
const fileFlags = '--?include=?|--?imacros=?';
const pathFlag = new RegExp(`^(?:(${folderFlags})|(${fileFlags}))(.*)$`, 's');

/** A path stands in its flag, or is the next one. */
function anchored(flags: readonly string[], folder: string): string[] {
  return flags.map((flag, index) => {
    const previous = pathFlag.exec(flags[index - 1] ?? '');
    const isSeparate = previous?.[3] === '';
    const [, folderFlag, fileFlag, joined] = (isSeparate ? previous : pathFlag.exec(flag)) ?? [];
    const path = isSeparate ? flag : joined;
    if (!path || isAbsolute(path)) return flag;
    // `join` would drop a `..` that follows a link.
    const whole = `${folder}/${path}`;
    // A forced include that is not there is searched for, as any other.
    if (fileFlag && !readIfFile(whole)) return flag;
    return isSeparate ? whole : `${folderFlag ?? fileFlag}${whole}`;
  });
}
