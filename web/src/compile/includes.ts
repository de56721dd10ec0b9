import type { ProjectFile } from '../project/project.js';

/**
 * A browser does not tell which folder an opened file was in. So for `#include "inc/util.h"` this gives a file
 * of that path, which includes the project's `util.h`. `paths` are where the files lie, all under `folder`.
 */
export function includeForwards(
  files: readonly ProjectFile[],
  paths = files.map(({ name }) => name),
  folder = '',
): Record<string, string> {
  const included = files.flatMap(({ text }) => [
    ...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]/gm),
  ]);
  const forwards = included.flatMap(([, wanted = '']) => {
    const exact = files.findIndex(({ name }) => name === withoutDots(wanted));
    const alike = paths.filter((_, index) => lastName(files[index]?.name ?? '') === lastName(wanted));
    // Between two files of one name, only the whole path can decide.
    const path = paths[exact] ?? (alike.length === 1 ? alike[0] : undefined);
    const isThere = paths.includes(withoutDots(folder + wanted));
    return path === undefined || isThere ? [] : [[folder + wanted, `#include "/${path}"\n`]];
  });
  return Object.fromEntries(forwards);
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
