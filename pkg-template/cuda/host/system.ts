// The system that host code sees through WASI: its arguments, three streams and one folder.

/*! Includes @bjorn3/browser_wasi_shim, by bjorn3 and its contributors, under MIT OR Apache-2.0. */

import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from '@bjorn3/browser_wasi_shim';
import type { Start } from '../protocol.js';
import type { Channel } from './channel.js';
import { DiskFile, DiskFolder } from './disk.js';

/** `files` gives what a folder in memory holds now. */
export function createSystem({ args, files, folder, stdin }: Start, channel: Channel) {
  const input = stdin ? new OpenFile(new File(stdin, { readonly: true })) : new DiskFile(0);
  const outputs = (['stdout', 'stderr'] as const).map(
    (stream) => new ConsoleStdout((bytes) => channel.tell({ kind: 'output', stream, bytes: bytes.slice() })),
  );
  const root = new PreopenDirectory('/', new Map());
  for (const [path, content] of files) addFile(root.dir, path, content);
  const folders = folder === undefined ? [root] : DiskFolder.open(folder);
  const wasi = new WASI(args, [], [input, ...outputs, ...folders], { debug: false });

  // The library counts characters here, and then writes bytes.
  wasi.wasiImport.args_sizes_get = (count: number, size: number) => {
    const memory = new DataView(wasi.inst.exports.memory.buffer);
    memory.setUint32(count, args.length, true);
    memory.setUint32(size, new TextEncoder().encode(args.join(' ')).length + 1, true);
    return 0;
  };
  return { wasi, files: () => filesIn(root.dir, '') };
}

function addFile(root: Directory, path: string, content: Uint8Array): void {
  const names = path.split('/').filter((name) => name !== '' && name !== '.');
  const folder = names.slice(0, -1).reduce((parent, name) => {
    const known = parent.contents.get(name);
    const child = known instanceof Directory ? known : new Directory([]);
    parent.contents.set(name, child);
    return child;
  }, root);
  folder.contents.set(names.at(-1) ?? '', new File(content));
}

function filesIn(inode: Inode, path: string): [string, Uint8Array][] {
  if (inode instanceof File) return [[path.slice(1), inode.data]];
  return [...(inode as Directory).contents].flatMap(([name, child]) => filesIn(child, `${path}/${name}`));
}
