// In Node, a folder on disk as WASI's. No path leads out of it, whether by `..` or through a link.

import type { BigIntStats } from 'node:fs';
import { Fd, Inode, wasi } from '@bjorn3/browser_wasi_shim';

const node = globalThis.process?.getBuiltinModule;
const fs = node?.('node:fs');
const paths = node?.('node:path');

/** Runs a call of Node's, and gives WASI's number for its error beside the result, or beside `otherwise`. */
function attempt<T extends object>(action: () => T, otherwise: T): T & { ret: number } {
  try {
    return { ...action(), ret: wasi.ERRNO_SUCCESS };
  } catch (error) {
    const name = `ERRNO_${(error as NodeJS.ErrnoException).code?.slice(1)}`;
    return { ...otherwise, ret: Reflect.get(wasi, name) ?? wasi.ERRNO_IO };
  }
}

function numberFor(action: () => unknown): number {
  return attempt(() => ({ result: action() }), { result: undefined }).ret;
}

function statusOf(stat: () => BigIntStats) {
  const describe = () => {
    const status = stat();
    return { filestat: new wasi.Filestat(status.ino, typeOf(status), status.size) };
  };
  return attempt<{ filestat: wasi.Filestat | null }>(describe, { filestat: null });
}

function typeOf(entry: { isDirectory(): boolean }): number {
  return entry.isDirectory() ? wasi.FILETYPE_DIRECTORY : wasi.FILETYPE_REGULAR_FILE;
}

function allowingAll(type: number, flags = 0) {
  const rights = (1n << 30n) - 1n;
  const fdstat = Object.assign(new wasi.Fdstat(type, flags), {
    fs_rights_base: rights,
    fs_rights_inherited: rights,
  });
  return { ret: wasi.ERRNO_SUCCESS, fdstat };
}

export class DiskFile extends Fd {
  readonly #descriptor: number;
  readonly #appends: boolean;
  /** Standard input has none. */
  #position: number | null;

  constructor(descriptor: number, appends = false) {
    super();
    this.#descriptor = descriptor;
    this.#appends = appends;
    this.#position = descriptor === 0 ? null : 0;
  }

  override fd_close() {
    return numberFor(() => fs.closeSync(this.#descriptor));
  }

  override fd_fdstat_get() {
    return allowingAll(wasi.FILETYPE_REGULAR_FILE, this.#appends ? wasi.FDFLAGS_APPEND : 0);
  }

  override fd_filestat_get() {
    return statusOf(() => fs.fstatSync(this.#descriptor, { bigint: true }));
  }

  override fd_filestat_set_size(size: bigint) {
    return numberFor(() => fs.ftruncateSync(this.#descriptor, Number(size)));
  }

  override fd_pread(size: number, offset: bigint | number | null) {
    const data = new Uint8Array(size);
    const read = () => ({ data: data.subarray(0, fs.readSync(this.#descriptor, data, 0, size, offset)) });
    return attempt(read, { data: new Uint8Array() });
  }

  override fd_read(size: number) {
    const result = this.fd_pread(size, this.#position);
    if (this.#position !== null) this.#position += result.data.length;
    return result;
  }

  override fd_pwrite(data: Uint8Array, offset: bigint | number) {
    const write = () => ({ nwritten: fs.writeSync(this.#descriptor, data, 0, data.length, Number(offset)) });
    return attempt(write, { nwritten: 0 });
  }

  override fd_write(data: Uint8Array) {
    const start = this.#appends ? this.#size() : (this.#position ?? 0);
    const result = this.fd_pwrite(data, start);
    this.#position = start + result.nwritten;
    return result;
  }

  override fd_seek(offset: bigint, whence: number) {
    if (this.#position === null) return { ret: wasi.ERRNO_SPIPE, offset: 0n };
    const start = whence === wasi.WHENCE_END ? this.#size() : whence === wasi.WHENCE_CUR ? this.#position : 0;
    if (start + Number(offset) < 0) return { ret: wasi.ERRNO_INVAL, offset: 0n };
    this.#position = start + Number(offset);
    return { ret: wasi.ERRNO_SUCCESS, offset: BigInt(this.#position) };
  }

  override fd_tell() {
    return this.fd_seek(0n, wasi.WHENCE_CUR);
  }

  #size(): number {
    return fs.fstatSync(this.#descriptor).size;
  }
}

/** The library renames by unlinking and linking again. This stands for the file in between. */
class Moving extends Inode {
  readonly path: string;

  constructor(path: string) {
    super();
    this.path = path;
  }

  path_open() {
    return { ret: wasi.ERRNO_NOTSUP, fd_obj: null };
  }

  stat() {
    return new wasi.Filestat(this.ino, wasi.FILETYPE_UNKNOWN, 0n);
  }
}

export class DiskFolder extends Fd {
  readonly #root: string;
  readonly #path: string;
  /** What the program calls it, if it starts with it open. */
  readonly #name: string | undefined;

  /** The folder is the program's root. It has its real path too, which the user may give in an argument. */
  static open(folder: string): DiskFolder[] {
    const root = fs.realpathSync.native(folder);
    return [...new Set(['/', root])].map((name) => new DiskFolder(root, root, name));
  }

  constructor(root: string, path: string, name?: string) {
    super();
    this.#root = root;
    this.#path = path;
    this.#name = name;
  }

  override fd_prestat_get() {
    return this.#name
      ? { ret: wasi.ERRNO_SUCCESS, prestat: wasi.Prestat.dir(this.#name) }
      : super.fd_prestat_get();
  }

  override fd_fdstat_get() {
    return allowingAll(wasi.FILETYPE_DIRECTORY);
  }

  override fd_filestat_get() {
    return this.path_filestat_get(0, '.');
  }

  override fd_readdir_single(cookie: bigint) {
    const read = () => {
      const entry = fs.readdirSync(this.#path, { withFileTypes: true })[Number(cookie)];
      return { dirent: entry ? new wasi.Dirent(cookie + 1n, cookie + 1n, entry.name, typeOf(entry)) : null };
    };
    return attempt(read, { dirent: null });
  }

  override path_filestat_get(_: number, path: string) {
    return statusOf(() => fs.lstatSync(this.#resolve(path), { bigint: true }));
  }

  override path_open(
    _: number,
    path: string,
    openFlags: number,
    rights: bigint,
    _inherited: bigint,
    flags: number,
  ) {
    const open = (): { fd_obj: Fd | null } => {
      const place = this.#resolve(path);
      const writes = (rights & BigInt(wasi.RIGHTS_FD_WRITE)) !== 0n;
      const isFolder = fs.lstatSync(place, { throwIfNoEntry: false })?.isDirectory();
      if (isFolder && !writes) return { fd_obj: new DiskFolder(this.#root, place) };
      const { O_RDWR, O_RDONLY, O_CREAT, O_DIRECTORY, O_EXCL, O_TRUNC } = fs.constants;
      // In the order of WASI's bits.
      const chosen = [O_CREAT, O_DIRECTORY, O_EXCL, O_TRUNC].filter((_, bit) => openFlags & (1 << bit));
      const descriptor = fs.openSync(
        place,
        chosen.reduce((all, flag) => all | flag, writes ? O_RDWR : O_RDONLY),
      );
      return { fd_obj: new DiskFile(descriptor, (flags & wasi.FDFLAGS_APPEND) !== 0) };
    };
    return attempt(open, { fd_obj: null });
  }

  override path_create_directory(path: string) {
    return numberFor(() => fs.mkdirSync(this.#entry(path)));
  }

  override path_remove_directory(path: string) {
    return numberFor(() => fs.rmdirSync(this.#entry(path)));
  }

  override path_unlink_file(path: string) {
    return numberFor(() => fs.unlinkSync(this.#entry(path)));
  }

  override path_unlink(path: string) {
    const find = (): { inode_obj: Inode | null } => {
      fs.lstatSync(this.#entry(path));
      return { inode_obj: new Moving(this.#entry(path)) };
    };
    return attempt(find, { inode_obj: null });
  }

  override path_link(path: string, inode: Inode) {
    return numberFor(() => fs.renameSync((inode as Moving).path, this.#entry(path)));
  }

  /** Where a path leads, through any links. Only its last name may be missing. */
  #resolve(path: string): string {
    const given = `${this.#path}/${path}`;
    if (!fs.lstatSync(given, { throwIfNoEntry: false })) return this.#entry(path);
    return this.#confined(fs.realpathSync.native(given));
  }

  /** The same, but a link that is the last name is not followed. */
  #entry(path: string): string {
    const given = `${this.#path}/${path}`;
    const place = paths.join(fs.realpathSync.native(paths.dirname(given)), paths.basename(given));
    // The folder's own entry is in its parent.
    return this.#confined(place === this.#root ? paths.dirname(place) : place);
  }

  #confined(place: string): string {
    const way = paths.relative(this.#root, place);
    if (way.split(paths.sep)[0] !== '..' && !paths.isAbsolute(way)) return place;
    throw Object.assign(new Error('outside the working folder'), { code: 'EACCES' });
  }
}
