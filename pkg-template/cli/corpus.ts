// Finds the kernel files of a code base, and their flags.

import { readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readIfFile } from '../clang/disk.js';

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
    return /\.(cl|clcpp|rs|rscript|ll|bc)$/i.test(entry.name) ? [path] : [];
  });
}

/** The flags in the nearest `compile_flags.txt`, whose paths are relative to it, as for clangd. */
export function flagsFor(path: string): string[] {
  for (let folder = dirname(resolve(path)); ; folder = dirname(folder)) {
    const content = readIfFile(join(folder, 'compile_flags.txt'));
    if (content) {
      const flags = new TextDecoder().decode(content).match(/\S(.*\S)?/g) ?? [];
      return flags.map((flag, index) => {
        if (/^-(I|include|isystem|iquote)$/.test(flags[index - 1] ?? '')) return resolve(folder, flag);
        return /^-I./.test(flag) ? `-I${resolve(folder, flag.slice(2))}` : flag;
      });
    }
    if (folder === dirname(folder)) return [];
  }
}
