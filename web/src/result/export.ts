// A result as a file.

import Papa from 'papaparse';
import { own, type View, volume } from '../job/job.js';
import { jobText } from '../job/text.js';
import { elementType } from '../job/types.js';
import type { Result } from '../run/session.js';
import { type Elements, elementsOf, jobNumbers, type Records, recordsOf, typeOf } from './elements.js';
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

export async function csvOf(ran: Result, name: string): Promise<string> {
  const { headings, length, json } = recordsIn(ran, name, await read(ran, name));
  const lines = Array.from({ length: Math.ceil(length / headings.length) }, (_, row) => {
    const indices = headings.map((_, column) => row * headings.length + column);
    return indices.map((index) => (index < length ? json(index) : '')).join(',');
  });
  // A spreadsheet must not take the name for a formula. The numbers need no such care.
  return `${[Papa.unparse([headings], { escapeFormulae: true }), ...lines].join('\r\n')}\r\n`;
}

/** A record for each row of a matrix, or else for each element, with a column for each lane or field. */
function recordsIn({ job, built }: Result, name: string, elements: Elements): Records {
  const { lanes = 1, room = 1, struct } = elementType(job, built, name) ?? {};
  if (struct) return recordsOf(elements.bytes, struct);
  const image = own(job.images, name);
  const grid = gridOf(job, name);
  const isMatrix = grid !== undefined && volume(grid) === elements.length;
  const whole = isMatrix ? grid[0] : image && elements.length / volume(image.size);
  const [columns, step] = whole ? [whole, whole] : [lanes, room];
  return {
    headings: Array.from({ length: columns }, (_, column) => (columns === 1 ? name : `${name}[${column}]`)),
    length: Math.floor(elements.length / step) * columns + Math.min(elements.length % step, columns),
    json: (index) => elements.json(Math.floor(index / columns) * step + (index % columns)),
  };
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
