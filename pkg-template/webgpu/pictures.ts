// Brings a browser's pictures into images. They pass through a texture, which is kept for the next frame.

import { type Context, storageUsage } from './context.js';
import { extent } from './formats.js';
import type { DeviceImage } from './image.js';
import { checkLimit, roundUp } from './limits.js';
import { type Picture, pictureSize, textureFormatOf, textureRowAlignment } from './pixels.js';
import type { GpuStorage } from './storage.js';
import { recordCopy } from './transfer.js';

/** `GPUTextureUsage`, which is not a global in Node. */
export const TextureUsage = { copySource: 0x1, copyDestination: 0x2, renderAttachment: 0x10 } as const;

/** @internal */
export function writePicture(image: DeviceImage, source: Picture): void {
  const { context, buffer } = image.storage as GpuStorage;
  const size = pictureSize(source) ?? [0, 0];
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

/** @internal Records a copy between an image and a texture of the same shape. */
export function copyTexture(
  encoder: GPUCommandEncoder,
  image: DeviceImage,
  direction: 'from' | 'to',
  texture: GPUTexture,
): void {
  const { buffer } = image.storage as GpuStorage;
  const layout = { buffer, bytesPerRow: image.bytesPerRow, rowsPerImage: texture.height };
  if (direction === 'from') encoder.copyTextureToBuffer({ texture }, layout, extent(image));
  else encoder.copyBufferToTexture(layout, { texture }, extent(image));
}
