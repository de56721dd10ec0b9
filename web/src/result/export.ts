// A result as a file.

import Papa from 'papaparse';
import { own, roomFor, type View, volume } from '../job/job.js';
import { jobText } from '../job/text.js';
import { elementType } from '../job/types.js';
import type { Result } from '../run/session.js';
import { elementsOf, jobNumbers, typeOf } from './elements.js';
import { drawColours, drawShades, hasColours, pictureSize } from './paint.js';
import { gridOf } from './view.js';

export async function jsonOf(ran: Result): Promise<string> {
  const readAll = async (record: object = {}) => {
    const entries = Object.keys(record).map(async (name) => [name, jobNumbers(await read(ran, name))]);
    return Object.fromEntries(await Promise.all(entries));
  };
  const [buffers, images] = await Promise.all([readAll(ran.job.buffers), readAll(ran.job.images)]);
  return jobText({ buffers, images, stdout: ran.output.stdout });
}

/** A line for each row of a matrix, or else for each element, with a column for each of its lanes. */
export async function csvOf(ran: Result, name: string): Promise<string> {
  const values = jobNumbers(await read(ran, name));
  const image = own(ran.job.images, name);
  const lanes = image
    ? values.length / volume(image.size)
    : (elementType(ran.job, ran.built, name)?.lanes ?? 1);
  const grid = gridOf(ran.job, name);
  const isMatrix = grid !== undefined && volume(grid) === values.length;
  const [columns, step] = isMatrix ? [grid[0], grid[0]] : [lanes, roomFor(lanes)];
  const headings = Array.from({ length: columns }, (_, column) =>
    columns === 1 ? name : `${name}[${column}]`,
  );
  const lines = Array.from({ length: Math.ceil(values.length / step) }, (_, row) =>
    values.slice(row * step, row * step + columns).join(','),
  );
  // A spreadsheet must not take the name for a formula. The numbers need no such care.
  return `${[Papa.unparse([headings], { escapeFormulae: true }), ...lines].join('\r\n')}\r\n`;
}

/** The picture as the Picture tab draws it, at its own size. */
export async function pngOf(ran: Result, view: Required<View>): Promise<Blob> {
  const [columns, rows] = pictureSize(ran, view);
  if (rows === 0) throw new Error('There is not enough data for one row of this width.');
  const canvas = new OffscreenCanvas(columns, rows);
  if (hasColours(ran, view)) await drawColours(canvas, ran, view);
  else drawShades(canvas, await read(ran, view.show), columns);
  return canvas.convertToBlob({ type: 'image/png' });
}

async function read({ job, memory }: Result, name: string) {
  return elementsOf(await memory(name).read(), typeOf(job, name));
}
