// Turns a picture file into the values of a buffer or an image.

import type { ScalarType } from 'kernport';
import { scalarSize } from '../job/job.js';
import { isFloat } from '../job/numbers.js';
import { putValue } from './pack.js';

/** A draft has only a few megabytes of the browser's storage. */
const maxSide = 640;
const maxBytes = 2 << 20;

export const layouts = {
  grey: { label: 'One value a pixel: its brightness', channels: 1 },
  packed: { label: 'One value a pixel: RGBA in its four bytes', channels: 1 },
  rgb: { label: 'Three values a pixel: red, green and blue', channels: 3 },
  rgba: { label: 'Four values a pixel: red, green, blue and alpha', channels: 4 },
};
export type Layout = keyof typeof layouts;

export interface Pixels {
  size: [number, number];
  isScaled: boolean;
  /** Floats are from 0 to 1, and integers from 0 to 255. */
  values: ArrayBufferView;
}

export async function readPicture(file: File, type: ScalarType, layout: Layout): Promise<Pixels> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error('The browser cannot read this as a picture.');
  });
  const { channels } = layouts[layout];
  const bytes = bitmap.width * bitmap.height * channels * scalarSize(type);
  const scale = Math.min(1, maxSide / Math.max(bitmap.width, bitmap.height), Math.sqrt(maxBytes / bytes));
  const [width = 1, height = 1] = [bitmap.width, bitmap.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const values = layout === 'packed' ? data : encode(data, type, channels);
  return { size: [width, height], isScaled: scale < 1, values };
}

function encode(rgba: Uint8ClampedArray, type: ScalarType, channels: number): DataView {
  const size = scalarSize(type);
  const values = new DataView(new ArrayBuffer((rgba.length / 4) * channels * size));
  const put = (offset: number, byte: number) =>
    putValue(values, offset, type, isFloat(type) ? byte / 255 : Math.round(byte));
  for (let pixel = 0; pixel < rgba.length / 4; pixel++) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = rgba.subarray(4 * pixel, 4 * pixel + 4);
    const lanes = channels === 1 ? [0.299 * red + 0.587 * green + 0.114 * blue] : [red, green, blue, alpha];
    for (let lane = 0; lane < channels; lane++) put((pixel * channels + lane) * size, lanes[lane] ?? 0);
  }
  return values;
}
