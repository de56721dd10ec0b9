// What buffers and images share: reads, writes, fills and copies, of all or of a part.

import { checkNames } from '../options.js';
import type { Backend, Recorded, Storage } from './backend.js';
import {
  copyRows,
  type Extent,
  extentOf,
  type Grid,
  type Layout,
  locate,
  type Place,
  pitched,
  type Region,
  span,
} from './box.js';
import type { Elements } from './elements.js';
import { type Sizes, volume } from './range.js';
import { asBytes, type Bytes } from './scalars.js';

export interface HostRegion extends Region {
  /** As `pitch`, for the array on the host. By default its rows lie side by side. */
  hostPitch?: Sizes;
}

export interface Recordable {
  /** Records into the app's encoder, and submits nothing. */
  encoder?: GPUCommandEncoder;
}

export interface CopyOptions extends Recordable {
  /** In texels if either side is an image, and otherwise in the source's elements. By default all of those. */
  size?: Sizes;
  from?: Place;
  to?: Place;
}

const regionOptions = ['origin', 'size', 'pitch'];

/** A buffer or an image. Each call takes effect after all earlier launches, and before all later ones. */
export class DeviceMemory<Contents> {
  /** @internal */
  readonly grid: Grid;
  /** @internal */
  readonly elements: Elements<Contents>;
  readonly #storage: Storage;
  readonly #isView: boolean;
  #isDestroyed = false;

  /** @internal */
  constructor(storage: Storage, grid: Grid, elements: Elements<Contents>, isView = false) {
    this.#storage = storage;
    this.grid = grid;
    this.elements = elements;
    this.#isView = isView;
  }

  /** The WebGPU buffer, for the app's own passes. It is padded to a multiple of 16 bytes. */
  get gpuBuffer(): GPUBuffer {
    return this.#storage.expose();
  }

  /** Replaces the contents, or a region of them. With an `origin` alone, a buffer takes all of `data`. */
  write(data: Contents | Bytes | readonly (number | bigint)[], options?: HostRegion & Recordable): void;
  write(data: unknown, options: HostRegion & Recordable = {}, ...extra: unknown[]): void {
    checkOptions('write', options, [...regionOptions, 'hostPitch', 'encoder'], extra);
    const bytes = asBytes(data) ?? this.elements.encode(data);
    const { host, device, extent } = this.#plan(options, bytes, 'the data');
    this.storage.write(bytes, host, device, extent, options.encoder);
  }

  /** The contents, or a region of them. An image's halves come as their bits. */
  read(options?: HostRegion & { into?: undefined }): Promise<Contents>;
  /** Reads into the bytes of an existing array, and resolves to that. */
  read<Into extends Bytes>(options: HostRegion & { into: Into }): Promise<Into>;
  async read(options: HostRegion & { into?: Bytes } = {}, ...extra: unknown[]): Promise<unknown> {
    const { device, extent, use } = this.#planRead(options, extra);
    return this.storage.read(device, extent, use);
  }

  /** Records a read into the app's encoder. */
  recordRead(encoder: GPUCommandEncoder, options?: HostRegion & { into?: undefined }): Recorded<Contents>;
  recordRead<Into extends Bytes>(
    encoder: GPUCommandEncoder,
    options: HostRegion & { into: Into },
  ): Recorded<Into>;
  recordRead(
    encoder: GPUCommandEncoder,
    options: HostRegion & { into?: Bytes } = {},
    ...extra: unknown[]
  ): Recorded<unknown> {
    const { device, extent, use } = this.#planRead(options, extra);
    return this.storage.recordRead(encoder, device, extent, use);
  }

  /** Repeats a value, a list of values or some bytes over the contents, or along each row of a region. */
  fill(pattern: number | bigint | object, options?: Region & Recordable): Promise<void>;
  async fill(pattern: unknown, options: Region & Recordable = {}, ...extra: unknown[]): Promise<void> {
    checkOptions('fill', options, [...regionOptions, 'encoder'], extra);
    const bytes = asBytes(pattern)?.slice() ?? this.elements.encode([pattern].flat());
    const extent = extentOf(this.grid, options);
    const layout = locate(this.grid, options, extent);
    if (extent[0] % bytes.length !== 0) {
      throw new RangeError(`A pattern of ${bytes.length} bytes does not divide the ${extent[0]} to fill.`);
    }
    return this.storage.fill(bytes, layout, extent, options.encoder);
  }

  /** Frees the memory now, without waiting for the garbage collector. A sub-buffer leaves its parent alone. */
  destroy(): void {
    this.#isDestroyed = true;
    if (!this.#isView) this.#storage.destroy();
  }

  /** @internal */
  get storage(): Storage {
    if (this.#fault) throw new Error(`This buffer or image ${this.#fault}.`);
    return this.#storage;
  }

  /** @internal Why the backend cannot use this, if it cannot. */
  faultIn({ owner }: Backend): string | undefined {
    return this.#fault ?? (owner === this.#storage.backend.owner ? undefined : 'belongs to another device');
  }

  get #fault(): string | undefined {
    return this.#isDestroyed ? 'was destroyed' : this.#storage.fault;
  }

  #planRead(options: HostRegion & { into?: Bytes }, extra: unknown[]) {
    checkOptions('read', options, [...regionOptions, 'hostPitch', 'into'], extra);
    const { into } = options;
    const given = asBytes(into);
    if (into !== undefined && !given) throw new TypeError('`into` must be a typed array or an ArrayBuffer.');
    const { host, device, extent } = this.#plan(options, given, '`into`');
    const use = (bytes: Uint8Array, layout: Layout) => {
      const target = given ?? new Uint8Array(span(host, extent));
      copyRows(bytes, layout, target, host, extent);
      return into ?? this.elements.decode(target.buffer as ArrayBuffer);
    };
    return { device, extent, use };
  }

  /** Without a `size`, the host's array must match exactly. */
  #plan(options: HostRegion, array: Uint8Array | undefined, name: string) {
    const { grid } = this;
    const { origin, size, pitch, hostPitch } = options;
    const isImage = grid.rowPitch !== undefined;
    const arrayDecides = array && !isImage && origin !== undefined && (size ?? pitch) === undefined;
    const extent: Extent = arrayDecides ? [array.length, 1, 1] : extentOf(grid, options);
    if (extent[0] % grid.unit) {
      throw new RangeError(`The elements have ${grid.unit} bytes each, but ${name} has ${extent[0]}.`);
    }
    const device: Layout = locate(grid, options, extent);
    const host = pitched('hostPitch', hostPitch, grid.unit, extent);
    const needed = span(host, extent);
    if (array && ((size ?? hostPitch) === undefined ? array.length !== needed : array.length < needed)) {
      const subject = (size ?? origin ?? hostPitch) !== undefined ? 'region' : isImage ? 'image' : 'buffer';
      throw new RangeError(`The ${subject} has ${needed} bytes, but ${name} has ${array.length}.`);
    }
    return { host, device, extent };
  }
}

/** @internal */
export function copy(
  backend: Backend,
  source: unknown,
  target: unknown,
  options: CopyOptions,
): Promise<void> {
  checkNames(options, ['size', 'from', 'to', 'encoder']);
  const { size, from = {}, to = {}, encoder } = options;
  for (const place of [from, to]) checkNames(place, ['origin', 'pitch']);
  const checked = (memory: unknown, role: string) => {
    if (!(memory instanceof DeviceMemory))
      throw new TypeError(`A copy's ${role} must be a buffer or an image.`);
    const fault = memory.faultIn(backend);
    if (fault) throw new TypeError(`A copy's ${role} ${fault}.`);
    return memory;
  };
  const { grid: fromGrid, storage: fromStorage } = checked(source, 'source');
  const { grid: toGrid, storage: toStorage } = checked(target, 'target');
  if (fromGrid.rowPitch && toGrid.rowPitch && fromGrid.unit !== toGrid.unit) {
    throw new TypeError(`Texels of ${fromGrid.unit} bytes cannot be copied to texels of ${toGrid.unit}.`);
  }
  const targetDecides = toGrid.rowPitch && !fromGrid.rowPitch;
  const extent = targetDecides ? extentOf(toGrid, { ...to, size }) : extentOf(fromGrid, { ...from, size });
  if (volume(extent) % toGrid.unit) {
    throw new RangeError(
      `The target's elements have ${toGrid.unit} bytes each, but the copy has ${volume(extent)}.`,
    );
  }
  return toStorage.copy(
    fromStorage,
    locate(fromGrid, from, extent),
    locate(toGrid, to, extent),
    extent,
    encoder,
  );
}

/** WebGPU and OpenCL take offsets as further arguments, which must not be passed over. */
function checkOptions(method: string, options: unknown, known: string[], extra: unknown[]): void {
  if (typeof options !== 'object' || extra.length > 0) {
    throw new TypeError(`\`${method}\` takes a range as one object, such as { origin: 4, size: 8 }.`);
  }
  checkNames(options, known);
}
