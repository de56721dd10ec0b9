// Pixels to and from a browser, through a canvas's 2D context.

import { has } from '../webgpu/arguments.js';
import type { Extent } from '../webgpu/box.js';
import {
  channelOrders,
  channelTypes,
  extent,
  type ImageShape,
  texelSize,
  whiteOf,
} from '../webgpu/formats.js';
import type { DeviceImage } from '../webgpu/image.js';
import type { DrawTarget, Picture, Pixels } from '../webgpu/pixels.js';
import { arrayTypes, encode, halfValue } from '../webgpu/scalars.js';
import { needsWebGpu } from './storage.js';

export async function draw(
  target: DrawTarget,
  { storage, start, shape, bytesPerRow }: Pixels,
): Promise<void> {
  if (has<GPUTexture>(target, 'createView')) throw needsWebGpu('A GPUTexture');
  const context = (target as OffscreenCanvas).getContext('2d');
  if (!context) throw new TypeError('The canvas already has a context that is not 2D.');
  const [width, height] = extent(shape);
  const rows: Extent = [width * texelSize(shape), height, 1];
  const layout = { offset: start, rowPitch: bytesPerRow, slicePitch: 0 };
  const picture = new ImageData(await storage.read(layout, rows, (bytes) => toRgba(bytes, shape)), width);
  if (width === target.width && height === target.height) return context.putImageData(picture, 0, 0);
  const unscaled = new OffscreenCanvas(width, height);
  unscaled.getContext('2d')?.putImageData(picture, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(unscaled, 0, 0, target.width, target.height);
}

/** A lone channel is grey, and all is opaque. */
function toRgba(bytes: Uint8Array, shape: ImageShape): Uint8ClampedArray<ArrayBuffer> {
  const { scalar } = channelTypes[shape.channelType];
  const { channels } = channelOrders[shape.order];
  const values = new arrayTypes[scalar](bytes.buffer as ArrayBuffer) as ArrayLike<number>;
  const scale = 255 / whiteOf(shape.channelType);
  const rgba = new Uint8ClampedArray((values.length / channels.length) * 4);
  for (const [to, name] of [...'rgb'].entries()) {
    const from = channels.length === 1 ? 0 : channels.indexOf(name);
    for (let pixel = 0; from >= 0 && 4 * pixel < rgba.length; pixel++) {
      const stored = values[pixel * channels.length + from] as number;
      rgba[4 * pixel + to] = scale * (scalar === 'f16' ? halfValue(stored) : stored);
    }
  }
  for (let alpha = 3; alpha < rgba.length; alpha += 4) rgba[alpha] = 255;
  return rgba;
}

export function writePicture(image: DeviceImage, picture: Picture): void {
  const rgba = has<ImageData>(picture, 'data') ? picture.data : pixelsOf(picture, image);
  const { scalar } = channelTypes[image.channelType];
  const { channels } = channelOrders[image.order];
  // An ImageData may hold floats.
  const scale = whiteOf(image.channelType) / (rgba.BYTES_PER_ELEMENT === 1 ? 255 : 1);
  if (channels === 'rgba' && scalar === 'u8' && scale === 1) {
    image.write(rgba);
    return;
  }
  const sources = [...channels].map((name) => 'rgba'.indexOf(name));
  const values = Array.from({ length: (rgba.length / 4) * sources.length }, (_, index) => {
    const pixel = Math.floor(index / sources.length);
    const value = scale * (rgba[4 * pixel + (sources[index % sources.length] as number)] as number);
    return scalar === 'u8' ? Math.round(Math.min(Math.max(value, 0), 255)) : value;
  });
  image.write(encode(scalar, values));
}

function pixelsOf(picture: CanvasImageSource, shape: ImageShape): Uint8ClampedArray {
  const [width, height] = extent(shape);
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(picture, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}
