import type { ImageKind } from '../index.js';
import { DeviceMemory } from './buffer.js';
import { type Context, checkLimit } from './context.js';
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
import { arrayTypes, bytesOf, type TypedArray } from './scalars.js';

export interface ImageOptions {
  /** Width first. An array's last size is its number of layers. */
  size: readonly number[];
  /** By default `1d`, `2d` or `3d`, by the number of sizes. */
  kind?: ImageKind;
  /** `RGBA` by default. */
  order?: ChannelOrder;
  /** `UNORM_INT8` by default. */
  channelType?: ChannelType;
  /** The stored channel values, row by row. Zeros by default. */
  data?: TypedArray;
}

/** An OpenCL image. Its texels lie in a storage buffer, so every format and access works on every device. */
export class DeviceImage extends DeviceMemory {
  readonly kind: ImageKind;
  readonly size: readonly number[];
  readonly order: ChannelOrder;
  readonly channelType: ChannelType;
  /** The distance between rows in `gpuBuffer`. */
  readonly bytesPerRow: number;

  /** @internal */
  constructor(context: Context, shape: ImageShape, rowAlignment?: number) {
    const [, height, depth] = extent(shape);
    const bytesPerRow = rowPitch(shape, rowAlignment);
    super(context, bytesPerRow * height * depth);
    this.kind = shape.kind;
    this.size = [...shape.size];
    this.order = shape.order;
    this.channelType = shape.channelType;
    this.bytesPerRow = bytesPerRow;
  }

  /** Replaces the stored channel values, after all launches so far. */
  write(data: TypedArray): void {
    const { rows, rowSize } = this.#rows();
    if (data.byteLength !== rows * rowSize) {
      throw new RangeError(`The image has ${rows * rowSize} bytes, but the data has ${data.byteLength}.`);
    }
    this.context.write(this.storage, respace(bytesOf(data), rows, rowSize, this.bytesPerRow));
  }

  /** The stored channel values after all launches so far, row by row. Halves come as their bits. */
  async read(): Promise<TypedArray> {
    const { rows, rowSize } = this.#rows();
    const padded = new Uint8Array(await this.context.read(this.storage, rows * this.bytesPerRow));
    const { buffer } = respace(padded, rows, this.bytesPerRow, rowSize);
    return new arrayTypes[channelTypes[this.channelType].scalar](buffer as ArrayBuffer);
  }

  /** @internal Records a copy between this image and a texture of the same shape. */
  copyTexture(encoder: GPUCommandEncoder, direction: 'from' | 'to', texture: GPUTexture): void {
    const layout = { buffer: this.storage, bytesPerRow: this.bytesPerRow, rowsPerImage: texture.height };
    if (direction === 'from') encoder.copyTextureToBuffer({ texture }, layout, extent(this));
    else encoder.copyBufferToTexture(layout, { texture }, extent(this));
  }

  #rows() {
    const [width, height, depth] = extent(this);
    return { rows: height * depth, rowSize: width * texelSize(this) };
  }
}

/** What WebGPU asks of the rows of a copy between a buffer and a texture. */
export const textureRowAlignment = 256;

/** `GPUTextureUsage`, which is not a global in Node. */
export const TextureUsage = { copySource: 0x1, copyDestination: 0x2, renderAttachment: 0x10 } as const;

/** @internal */
export function createImage(context: Context, source: ImageOptions | ImageData | ImageBitmap): DeviceImage {
  if ('close' in source) return fromBitmap(context, source);
  const options: ImageOptions =
    'width' in source && source.data
      ? {
          size: [source.width, source.height],
          channelType: source.data.BYTES_PER_ELEMENT === 2 ? 'HALF_FLOAT' : 'UNORM_INT8',
          data: source.data,
        }
      : (source as ImageOptions);
  const image = new DeviceImage(context, completeShape(options));
  if (options.data) image.write(options.data);
  return image;
}

/** Fills in the defaults, and checks the result. */
export function completeShape(options: ImageOptions): ImageShape {
  const { size, kind = `${size?.length ?? 2}d` as ImageKind } = options;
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

function fromBitmap(context: Context, source: ImageBitmap): DeviceImage {
  const size = [source.width, source.height];
  checkLimit('The bitmap has a side of', Math.max(...size), 'pixels', context.limits.maxTextureDimension2D);
  const image = new DeviceImage(context, completeShape({ size }), textureRowAlignment);
  const usage = TextureUsage.copySource | TextureUsage.copyDestination | TextureUsage.renderAttachment;
  const texture = context.device.createTexture({ size, format: 'rgba8unorm', usage });
  context.queue.copyExternalImageToTexture({ source }, { texture }, size);
  const encoder = context.device.createCommandEncoder();
  image.copyTexture(encoder, 'from', texture);
  context.queue.submit([encoder.finish()]);
  texture.destroy();
  return image;
}

/** Changes the distance between rows. */
function respace(bytes: Uint8Array, rows: number, from: number, to: number): Uint8Array {
  if (from === to) return bytes;
  const result = new Uint8Array(rows * to);
  for (let row = 0; row < rows; row++) {
    result.set(bytes.subarray(row * from, row * from + Math.min(from, to)), row * to);
  }
  return result;
}
