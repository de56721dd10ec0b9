// The WASI calls through which clang reads our files and writes its output.
//
// `@yowasp/clang` has its own, which we keep for its `/usr` and for all else. But clang writes text a token at a
// time, and there each write takes ten microseconds and copies the whole file. Its files also have no links, and
// it skips `..` in a path.

import type { Entry, FileSystem } from './files.js';

/** Pointers and sizes are numbers. A few arguments are BigInts. */
export type SystemCalls = Record<string, (...args: never[]) => number>;

/** Bytes that arrive in pieces. */
export class Sink {
  #bytes = new Uint8Array(4096);
  #length = 0;

  get bytes(): Uint8Array {
    return this.#bytes.slice(0, this.#length);
  }

  append(memory: Uint8Array, start: number, length: number): void {
    if (this.#length + length > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.#length + length));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    // Most pieces are shorter than it takes to make a view of them.
    for (let index = 0; index < length; index++)
      this.#bytes[this.#length++] = memory[start + index] as number;
  }
}

export const outputPath = '/.kernport/output';

/** One run of clang. */
export class Process {
  /** Standard output and standard error. */
  readonly log = new Sink();
  /** What went to `outputPath`, if that was opened. */
  output: Sink | undefined;
  memory: WebAssembly.Memory | undefined;
  readonly #files: FileSystem;
  readonly #inodes = new Map<string, bigint>();
  /** By descriptor, less `firstDescriptor`. */
  readonly #open: OpenFile[] = [];
  #bytes = new Uint8Array();
  #view = new DataView(this.#bytes.buffer);

  constructor(files: FileSystem) {
    this.#files = files;
  }

  /** The calls that replace those of `system`. */
  calls(system: SystemCalls): SystemCalls {
    /** A call whose first argument is a descriptor. What is not one of ours is the system's. */
    const onFile =
      (name: string, own: (file: OpenFile, ...args: never[]) => number) =>
      (descriptor: number, ...args: never[]) => {
        const file = this.#open[descriptor - firstDescriptor];
        this.#refresh();
        return file ? own(file, ...args) : pass(name, descriptor, ...args);
      };
    const pass = (name: string, ...args: unknown[]) => system[name]?.(...(args as never[])) ?? unsupported;

    /** A call on a path. Clang's own headers come before any others in `/usr`. */
    const onPath =
      (name: string, own: (path: string, args: unknown[]) => number | undefined) =>
      (...args: [folder: number, flags: number, start: number, length: number]) => {
        const [, , start, length] = args;
        this.#refresh();
        const path = `/${new TextDecoder().decode(this.#bytes.subarray(start, start + length))}`;
        if (path.startsWith('/usr/') && pass(name, ...args) === success) return success;
        this.#refresh();
        return own(path, args) ?? pass(name, ...args);
      };

    return {
      path_filestat_get: onPath('path_filestat_get', (path, args) => {
        const entry = this.#files(path);
        return entry && this.#status(entry, args.at(-1) as number);
      }),
      path_open: onPath('path_open', (path, args) => this.#openPath(path, args.at(-1) as number)),
      fd_filestat_get: onFile('fd_filestat_get', ({ entry }, result: number) => this.#status(entry, result)),
      fd_fdstat_get: onFile('fd_fdstat_get', (_, result: number) => {
        this.#bytes.fill(0, result, result + 24)[result] = regularFile;
        return success;
      }),
      fd_read: onFile('fd_read', (file, vectors: number, count: number, result: number) => {
        file.position += this.#read(file.bytes.subarray(file.position), vectors, count, result);
        return success;
      }),
      fd_pread: onFile('fd_pread', (file, vectors: number, count: number, offset: bigint, result: number) => {
        this.#read(file.bytes.subarray(Number(offset)), vectors, count, result);
        return success;
      }),
      fd_seek: onFile('fd_seek', () => notSeekable),
      fd_close: onFile('fd_close', () => success),
      fd_write: (descriptor: number, vectors: number, count: number, result: number) => {
        const sink = descriptor >= firstDescriptor ? this.output : descriptor <= 2 ? this.log : undefined;
        return sink
          ? this.#write(sink, vectors, count, result)
          : pass('fd_write', descriptor, vectors, count, result);
      },
    };
  }

  #openPath(path: string, result: number): number | undefined {
    if (path === outputPath) this.output = new Sink();
    const entry = path === outputPath ? emptyFile : this.#files(path);
    if (!entry?.file) return entry && isFolder;
    try {
      this.#open.push({ entry, bytes: entry.file.read(), position: 0 });
    } catch {
      return noAccess;
    }
    this.#view.setUint32(result, firstDescriptor + this.#open.length - 1, true);
    return success;
  }

  /** Writes a `filestat`: the device, the inode, the type, the links, the size and three times. */
  #status({ identity, file }: Entry, result: number): number {
    const inode = this.#inodes.get(identity) ?? BigInt(this.#inodes.size + 1);
    this.#inodes.set(identity, inode);
    const fields = [ourDevice, inode, file ? regularFile : folder, 1, file?.size ?? 0, 0, 0, 0];
    for (const [index, field] of fields.entries())
      this.#view.setBigUint64(result + 8 * index, BigInt(field), true);
    return success;
  }

  /** Fills a list of starts and lengths, and returns the number of bytes. */
  #read(source: Uint8Array, vectors: number, count: number, result: number): number {
    let total = 0;
    for (let vector = vectors; vector < vectors + 8 * count; vector += 8) {
      const piece = source.subarray(total, total + this.#view.getUint32(vector + 4, true));
      this.#bytes.set(piece, this.#view.getUint32(vector, true));
      total += piece.length;
    }
    this.#view.setUint32(result, total, true);
    return total;
  }

  #write(sink: Sink, vectors: number, count: number, result: number): number {
    this.#refresh();
    let total = 0;
    for (let vector = vectors; vector < vectors + 8 * count; vector += 8) {
      const length = this.#view.getUint32(vector + 4, true);
      sink.append(this.#bytes, this.#view.getUint32(vector, true), length);
      total += length;
    }
    this.#view.setUint32(result, total, true);
    return success;
  }

  /** A memory that grows leaves its old views empty. */
  #refresh(): void {
    if (this.#bytes.length > 0 || !this.memory) return;
    this.#bytes = new Uint8Array(this.memory.buffer);
    this.#view = new DataView(this.memory.buffer);
  }
}

interface OpenFile {
  entry: Entry;
  bytes: Uint8Array;
  position: number;
}

/** Far above any of the system's. */
const firstDescriptor = 1 << 16;
/** Not that of the files in `/usr`, or clang would take two files with the same inode for one. */
const ourDevice = 1 << 16;
const emptyFile: Entry = { identity: outputPath, file: { size: 0, read: () => new Uint8Array() } };

// WASI's file types and error numbers.
const folder = 3;
const regularFile = 4;
const success = 0;
const noAccess = 2;
const isFolder = 31;
const unsupported = 52;
const notSeekable = 70;
