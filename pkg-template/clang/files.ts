/** A file or a folder, as clang sees it. Two paths to the same one have the same `identity`. */
export interface Entry {
  identity: string;
  /** A folder has none. */
  file?: { size: number; read(): Uint8Array };
}

/** Takes an absolute path, with any `..` still in it. */
export type FileSystem = (path: string) => Entry | undefined;

/** These files and their folders. A relative path starts at the root. */
export function inMemory(files: Iterable<readonly [string, string | Uint8Array]>): FileSystem {
  const entries = new Map<string, Entry>();
  for (const [path, content] of files) {
    const names = namesIn(path);
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    for (let length = 0; length < names.length; length++) {
      const identity = names.slice(0, length).join('/');
      if (!entries.has(identity)) entries.set(identity, { identity });
    }
    const identity = names.join('/');
    entries.set(identity, { identity, file: { size: bytes.length, read: () => bytes } });
  }
  return (path) => entries.get(namesIn(path).join('/'));
}

function namesIn(path: string): string[] {
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return names;
}
