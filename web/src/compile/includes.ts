import { contentOf, type ProjectFile } from '../project/project.js';

/** The files as clang should find them, by path. */
export function contentsOf(files: readonly ProjectFile[]): Record<string, string | Uint8Array> {
  const own = files.map((file) => [file.name, contentOf(file)]);
  return { ...includeForwards(files), ...Object.fromEntries(own) };
}

/** The files of a whole program that are compiled. One that another includes is no source of its own. */
export function programSources(files: readonly ProjectFile[]): string[] {
  const included = includedPaths(files).map(lastName);
  const isCompiled = (name: string) =>
    /\.(cu|hip|c|cc|cpp|cxx)$/i.test(name) && !included.includes(lastName(name));
  return files.map(({ name }) => name).filter((name, index) => index === 0 || isCompiled(name));
}

/**
 * A browser does not tell which folder an opened file was in. So for `#include "inc/util.h"` this gives a file
 * of that path, which includes the project's `util.h`. `paths` are where the files lie, all under `folder`.
 */
export function includeForwards(
  files: readonly ProjectFile[],
  paths = files.map(({ name }) => name),
  folder = '',
): Record<string, string> {
  const forwards = includedPaths(files).flatMap((wanted) => {
    const exact = files.findIndex(({ name }) => name === withoutDots(wanted));
    const alike = paths.filter((_, index) => lastName(files[index]?.name ?? '') === lastName(wanted));
    // Between two files of one name, only the whole path can decide.
    const path = paths[exact] ?? (alike.length === 1 ? alike[0] : undefined);
    const isThere = paths.includes(withoutDots(folder + wanted));
    return path === undefined || isThere ? [] : [[folder + wanted, `#include "/${path}"\n`]];
  });
  return Object.fromEntries(forwards);
}

function includedPaths(files: readonly ProjectFile[]): string[] {
  const include = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]/gm;
  return files.flatMap(({ text }) => [...text.matchAll(include)].map(([, path = '']) => path));
}

/** Windows ignores case, and takes either slash. */
function lastName(path: string): string {
  return path.replace(/.*[\\/]/, '').toLowerCase();
}

function withoutDots(path: string): string {
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return names.join('/');
}
