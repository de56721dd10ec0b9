// Brings a browser's pictures into images. They pass through a texture, which is kept for the next frame.

import { type Context, checkLimit, roundUp, storageUsage } from './context.js';
import { channelTypes } from './formats.js';
import type { DeviceImage } from './image.js';
import { recordCopy } from './transfer.js';

/** A `VideoFrame`, a video, a canvas, an `ImageBitmap`, an `img` element or an `ImageData`. */
export type Picture = TexImageSource;

/** What WebGPU asks of the rows of a copy between a buffer and a texture. */
export const textureRowAlignment = 256;

/** `GPUTextureUsage`, which is not a global in Node. */
export const TextureUsage = { copySource: 0x1, copyDestination: 0x2, renderAttachment: 0x10 } as const;

/** A video, a frame and an element each have their own names for the size of their pixels. */
const sizeNames = [
  ['videoWidth', 'videoHeight'],
  ['displayWidth', 'displayHeight'],
  ['naturalWidth', 'naturalHeight'],
  ['width', 'height'],
] as const;

/** @internal The width and the height, if this is a picture. */
export function pictureSize(source: unknown): [number, number] | undefined {
  if (typeof source !== 'object' || source === null) return undefined;
  // An image's options are no picture, even with a `width`. Whatever has the members of an ImageData is.
  const isOptions = Object.getPrototypeOf(source) === Object.prototype && !('data' in source);
  const names = isOptions ? undefined : sizeNames.find(([width]) => width in source);
  const size = names?.map((name): number => Reflect.get(source, name));
  if (size?.includes(0))
    throw new TypeError('The picture has no pixels: it is closed, or has not loaded yet.');
  return size as [number, number] | undefined;
}

/** @internal */
export function writePicture(image: DeviceImage, source: Picture): void {
  const { context, buffer } = image.storage;
  const size = pictureSize(source) ?? [0, 0];
  context.assertAlive();
  if (image.kind !== '2d' || size.join() !== image.size.join()) {
    throw new RangeError(
      `The picture is ${size.join('×')}, but the ${image.kind} image is ${image.size.join('×')}.`,
    );
  }
  checkLimit('The picture has a side of', Math.max(...size), 'pixels', context.limits.maxTextureDimension2D);

  // The picture must be taken now. If the rest has to wait, the next frame must not replace it.
  context.order.hurry();
  const isLate = context.order.isWaiting;
  const texture = (isLate ? createTexture : keptTexture)(context, size, textureFormatOf(image));
  context.queue.copyExternalImageToTexture({ source }, { texture }, size);

  const [width, height] = size;
  const rowSize = width * image.grid.unit;
  const bytesPerRow = roundUp(rowSize, textureRowAlignment);
  const isDirect = bytesPerRow === image.bytesPerRow;
  const padded = isDirect
    ? buffer
    : context.reusableBuffer('picture rows', bytesPerRow * height, storageUsage);
  const encode = (encoder: GPUCommandEncoder) => {
    encoder.copyTextureToBuffer({ texture }, { buffer: padded, bytesPerRow }, size);
    if (isDirect) return;
    const from = { buffer: padded, offset: 0, rowPitch: bytesPerRow, slicePitch: 0 };
    recordCopy(context, encoder, from, { ...from, buffer, rowPitch: image.bytesPerRow }, [
      rowSize,
      height,
      1,
    ]);
  };
  context.order.runUnwatched(() => {
    context.submitNow(encode);
    if (isLate) texture.destroy();
  });
}

function textureFormatOf({ order, channelType }: DeviceImage): GPUTextureFormat {
  const format = order.toLowerCase() + channelTypes[channelType].texture;
  if (/^((r|rg|rgba)(8unorm|16float|32float)|bgra8unorm)$/.test(format)) return format as GPUTextureFormat;
  throw new TypeError(
    `An image of ${order} and ${channelType} cannot take a picture. ` +
      'One of R, RG or RGBA and UNORM_INT8, HALF_FLOAT or FLOAT can, and one of BGRA and UNORM_INT8.',
  );
}

/** Enough for a few streams of different sizes. */
const maxKeptTextures = 4;
const keptTextures = new WeakMap<Context, Map<string, GPUTexture>>();

function keptTexture(context: Context, size: number[], format: GPUTextureFormat): GPUTexture {
  const kept = keptTextures.get(context) ?? new Map<string, GPUTexture>();
  keptTextures.set(context, kept);
  const key = `${size} ${format}`;
  const texture = kept.get(key) ?? createTexture(context, size, format);
  // A map keeps the order of insertion, so the first is the one unused for longest.
  kept.delete(key);
  kept.set(key, texture);
  for (const [oldest, unused] of kept) {
    if (kept.size <= maxKeptTextures) break;
    unused.destroy();
    kept.delete(oldest);
  }
  return texture;
}

function createTexture({ device }: Context, size: number[], format: GPUTextureFormat): GPUTexture {
  const usage = TextureUsage.copySource | TextureUsage.copyDestination | TextureUsage.renderAttachment;
  return device.createTexture({ size, format, usage });
}
