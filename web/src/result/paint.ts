// Draws a buffer or an image over a whole canvas.

import { own, scalarSize, type View } from '../job/job.js';
import type { Result } from '../run/session.js';
import { type Elements, typeOf } from './elements.js';

type Canvas = HTMLCanvasElement | OffscreenCanvas;

export function hasColours({ job }: Result, { show, pixels }: Required<View>): boolean {
  return pixels !== 'values' || !own(job.buffers, show);
}

export function pictureSize(
  { job, memory }: Result,
  { show, width, pixels }: Required<View>,
): [number, number] {
  const data = memory(show);
  if ('size' in data) return [data.size[0] ?? 1, data.size[1] ?? 1];
  const pixelSize = { rgba8: 4, rgbaFloat: 16, values: scalarSize(typeOf(job, show)) }[pixels];
  return [width, Math.floor(data.byteLength / (width * pixelSize))];
}

/** An image or a buffer of colours, drawn by the device itself. */
export function drawColours(canvas: Canvas, ran: Result, view: Required<View>): Promise<void> {
  const data = ran.memory(view.show);
  if ('size' in data) return ran.device.draw(canvas, data);
  const channelType = view.pixels === 'rgba8' ? 'UNORM_INT8' : 'FLOAT';
  return ran.device.draw(canvas, data, { size: pictureSize(ran, view), channelType });
}

/** Any numbers as shades, from dark for the least to light for the greatest. */
export function drawShades(canvas: Canvas, elements: Elements, width: number): void {
  const image = new ImageData(canvas.width, canvas.height);
  const [stepX, stepY] = [width / image.width, Math.floor(elements.length / width) / image.height];
  const values = Float64Array.from({ length: image.width * image.height }, (_, pixel) =>
    elements.number(
      Math.floor(Math.floor(pixel / image.width) * stepY) * width + Math.floor((pixel % image.width) * stepX),
    ),
  );
  const finite = values.filter(Number.isFinite);
  const least = finite.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const greatest = finite.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  for (const [pixel, value] of values.entries()) {
    const share = (value - least) / (greatest - least || 1);
    image.data.set([12 + 240 * share ** 2, 22 + 218 * share, 40 + 160 * Math.sqrt(share), 255], 4 * pixel);
  }
  (canvas as OffscreenCanvas).getContext('2d')?.putImageData(image, 0, 0);
}
