import { mkdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function readInput(path: string): Uint8Array {
  return attempt('read', path, () => readFileSync(path));
}

/**
 * Writes all of a build's files or none: each is staged beside its place, and renamed at the end. An object
 * is written as JSON, and a path without content is a folder.
 */
export function writeOutputs(outputs: [string, Uint8Array | object | undefined][]): void {
  const temporaries: string[] = [];
  const stage = (path: string, content: Uint8Array | object): (() => unknown) => {
    const data = content instanceof Uint8Array ? content : `${JSON.stringify(content, null, 2)}\n`;
    if (path === '-') return () => process.stdout.write(data);
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw new Error('is a directory');
    // A rename would replace a device or a pipe.
    if (found && !found.isFile()) return () => writeFileSync(path, data);
    const place = found ? realpathSync(path) : path;
    const temporary = join(dirname(place), `.kernport-${process.pid}-${temporaries.length}`);
    temporaries.push(temporary);
    writeFileSync(temporary, data);
    return () => renameSync(temporary, place);
  };
  try {
    const commits = new Map<string, () => unknown>();
    for (const [path, content] of outputs) {
      if (content)
        commits.set(
          path,
          attempt('write', path, () => stage(path, content)),
        );
      else attempt('write', path, () => mkdirSync(path, { recursive: true }));
    }
    for (const [path, commit] of commits) attempt('write', path, commit);
  } finally {
    for (const temporary of temporaries) rmSync(temporary, { force: true });
  }
}

function attempt<T>(verb: string, path: string, action: () => T): T {
  try {
    return action();
  } catch (cause) {
    const reason = (cause as Error).message.replace(/^E[A-Z]+: (.*?),.*/s, '$1');
    throw new Error(`cannot ${verb} \`${path}\`: ${reason}`, { cause });
  }
}
