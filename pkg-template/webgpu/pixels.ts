// What every device knows of pictures that come from a browser, and of pixels that go to a canvas.

import type { Storage } from './backend.js';
import { type ChannelOrder, type ChannelType, channelTypes, type ImageShape } from './formats.js';

/** A texture needs `RENDER_ATTACHMENT` usage. */
export type DrawTarget = HTMLCanvasElement | OffscreenCanvas | GPUTexture;

/** How pixels lie in a buffer: row by row, without padding. */
export interface PixelLayout {
  /** Width and height. */
  size: readonly number[];
  /** `RGBA` by default. */
  order?: ChannelOrder;
  /** `UNORM_INT8` by default. */
  channelType?: ChannelType;
}

/** @internal A checked picture to draw. Its rows start at byte `start` of the storage. */
export interface Pixels {
  storage: Storage;
  start: number;
  shape: ImageShape;
  bytesPerRow: number;
}

/** A `VideoFrame`, a video, a canvas, an `ImageBitmap`, an `img` element or an `ImageData`. */
export type Picture = TexImageSource;

/** What WebGPU asks of the rows of a copy between a buffer and a texture. */
export const textureRowAlignment = 256;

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

/** @internal Refuses a picture of this size that the image cannot take. */
export function checkPicture(image: ImageShape, size: readonly number[]): void {
  if (image.kind !== '2d' || size.join() !== image.size.join()) {
    throw new RangeError(
      `The picture is ${size.join('×')}, but the ${image.kind} image is ${image.size.join('×')}.`,
    );
  }
  textureFormatOf(image);
}

/** @internal */
export function textureFormatOf({ order, channelType }: ImageShape): GPUTextureFormat {
  const format = order.toLowerCase() + channelTypes[channelType].texture;
  if (/^((r|rg|rgba)(8unorm|16float|32float)|bgra8unorm)$/.test(format)) return format as GPUTextureFormat;
  throw new TypeError(
    `An image of ${order} and ${channelType} cannot take a picture. ` +
      'One of R, RG or RGBA and UNORM_INT8, HALF_FLOAT or FLOAT can, and one of BGRA and UNORM_INT8.',
  );
}
