import type { ImageKind } from '../index.js';
import type { Backend } from './backend.js';
import type { DeviceBuffer } from './buffer.js';
import { scalarElements } from './elements.js';
import {
  type ChannelOrder,
  type ChannelType,
  channelTypes,
  extent,
  type ImageShape,
  rowPitch,
  shapeFault,
  texelSize,
} from './formats.js';
import { DeviceMemory, type HostRegion, type Recordable } from './memory.js';
import {
  checkPicture,
  type Picture,
  type PixelLayout,
  type Pixels,
  pictureSize,
  textureRowAlignment,
} from './pixels.js';
import { listOf, type Sizes } from './range.js';
import { arrayTypes, type Bytes, type TypedArray } from './scalars.js';

export interface ImageOptions {
  /** Width first. An array's last size is its number of layers. */
  size: Sizes;
  /** By default `1d`, `2d` or `3d`, by the number of sizes. */
  kind?: ImageKind;
  /** `RGBA` by default. */
  order?: ChannelOrder;
  /** `UNORM_INT8` by default. */
  channelType?: ChannelType;
  /** The stored channel values, row by row. Zeros by default. */
  data?: Bytes;
}

/** An OpenCL image. Its texels lie in a storage buffer, so every format and access works on every device. */
export class DeviceImage extends DeviceMemory<TypedArray> {
  readonly kind: ImageKind;
  readonly size: readonly number[];
  readonly order: ChannelOrder;
  readonly channelType: ChannelType;
  /** The distance between rows in `gpuBuffer`. */
  readonly bytesPerRow: number;

  /** @internal */
  constructor(backend: Backend, shape: ImageShape, rowAlignment?: number) {
    const size = extent(shape);
    const [width, height, depth] = size;
    const unit = texelSize(shape);
    const bytesPerRow = rowPitch(shape, rowAlignment);
    const storage = backend.allocate(bytesPerRow * height * depth, width * unit * height * depth);
    const elements = scalarElements(channelTypes[shape.channelType].scalar);
    super(storage, { unit, size, start: 0, rowPitch: bytesPerRow }, elements);
    this.kind = shape.kind;
    this.size = [...shape.size];
    this.order = shape.order;
    this.channelType = shape.channelType;
    this.bytesPerRow = bytesPerRow;
  }

  /** Replaces the stored channel values, row by row, or those of a region. */
  override write(data: Bytes | readonly (number | bigint)[], options?: HostRegion & Recordable): void;
  /** Takes a picture of the same size, such as a video's current frame. On WebGPU its pixels stay on the GPU. */
  override write(picture: Picture): void;
  override write(...args: Parameters<DeviceMemory<TypedArray>['write']> | [Picture]): void {
    const [source, ...rest] = args;
    if (!pictureSize(source)) super.write(...(args as [Bytes]));
    else if (rest.length > 0) throw new TypeError('A picture is written whole and at once, with no options.');
    else this.#writePicture(source as Picture);
  }

  #writePicture(picture: Picture): void {
    const { backend } = this.storage;
    backend.assertAlive();
    checkPicture(this, pictureSize(picture) ?? []);
    backend.writePicture(this, picture);
  }
}

/** @internal */
export function createImage(backend: Backend, source: ImageOptions | Picture): DeviceImage {
  const { data } = source as Partial<ImageData>;
  const size = pictureSize(source);
  if (size && !data) {
    const image = new DeviceImage(backend, completeShape({ size }), textureRowAlignment);
    image.write(source as Picture);
    return image;
  }
  const channelType = data?.BYTES_PER_ELEMENT === 2 ? 'HALF_FLOAT' : 'UNORM_INT8';
  const image = new DeviceImage(
    backend,
    completeShape(size ? { size, channelType } : (source as ImageOptions)),
  );
  if (data) image.write(data);
  return image;
}

/** Fills in the defaults, and checks the result. */
export function completeShape(options: ImageOptions): ImageShape {
  const size = listOf(options.size);
  const { kind = `${size?.length ?? 2}d` as ImageKind } = options;
  const shape = {
    size,
    kind,
    order: options.order ?? 'RGBA',
    channelType: options.channelType ?? 'UNORM_INT8',
  };
  const fault = shapeFault(shape);
  if (fault) throw new TypeError(`An image's \`${fault[0]}\` must be ${fault[1]}.`);
  return shape;
}

/** @internal Checks what is to be drawn. */
export function pixelsOf(source: DeviceImage | DeviceBuffer, layout?: PixelLayout): Pixels {
  const place = { storage: source.storage, start: source.grid.start };
  if (source instanceof DeviceImage) return { ...place, shape: source, bytesPerRow: source.bytesPerRow };
  const shape = completeShape({ size: [], ...layout, kind: '2d' });
  const [width, height] = extent(shape);
  const bytesPerRow = width * texelSize(shape);
  if (source.byteOffset % arrayTypes[channelTypes[shape.channelType].scalar].BYTES_PER_ELEMENT) {
    throw new RangeError(
      `A sub-buffer at byte ${source.byteOffset} is not aligned for ${shape.channelType}.`,
    );
  }
  if (bytesPerRow * height > source.byteLength) {
    throw new RangeError(
      `${width}×${height} pixels take ${bytesPerRow * height} bytes, but the buffer has ${source.byteLength}.`,
    );
  }
  return { ...place, shape, bytesPerRow };
}
