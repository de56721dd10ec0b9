import type { ImageKind } from '../index.js';
import type { Context } from './context.js';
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
import { type Picture, pictureSize, textureRowAlignment, writePicture } from './pictures.js';
import { listOf, type Sizes } from './range.js';
import type { Bytes, TypedArray } from './scalars.js';
import { Storage } from './storage.js';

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
  constructor(context: Context, shape: ImageShape, rowAlignment?: number) {
    const size = extent(shape);
    const [width, height, depth] = size;
    const unit = texelSize(shape);
    const bytesPerRow = rowPitch(shape, rowAlignment);
    const storage = new Storage(context, bytesPerRow * height * depth, width * unit * height * depth);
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
  /** Takes a picture of the same size, such as a video's current frame. Its pixels stay on the GPU. */
  override write(picture: Picture): void;
  override write(...args: Parameters<DeviceMemory<TypedArray>['write']> | [Picture]): void {
    const [source, ...rest] = args;
    if (!pictureSize(source)) super.write(...(args as [Bytes]));
    else if (rest.length > 0) throw new TypeError('A picture is written whole and at once, with no options.');
    else writePicture(this, source as Picture);
  }

  /** @internal Records a copy between this image and a texture of the same shape. */
  copyTexture(encoder: GPUCommandEncoder, direction: 'from' | 'to', texture: GPUTexture): void {
    const layout = {
      buffer: this.storage.buffer,
      bytesPerRow: this.bytesPerRow,
      rowsPerImage: texture.height,
    };
    if (direction === 'from') encoder.copyTextureToBuffer({ texture }, layout, extent(this));
    else encoder.copyBufferToTexture(layout, { texture }, extent(this));
  }
}

/** @internal */
export function createImage(context: Context, source: ImageOptions | Picture): DeviceImage {
  const { data } = source as Partial<ImageData>;
  const size = pictureSize(source);
  if (size && !data) {
    const image = new DeviceImage(context, completeShape({ size }), textureRowAlignment);
    image.write(source as Picture);
    return image;
  }
  const channelType = data?.BYTES_PER_ELEMENT === 2 ? 'HALF_FLOAT' : 'UNORM_INT8';
  const image = new DeviceImage(
    context,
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
