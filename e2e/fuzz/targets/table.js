// A table of numbers that is loaded into one of the playground's buffers.

import assert from 'node:assert/strict';
import { checkJob } from 'kernport/webgpu';
import { playground } from '../../playground/modules.js';
import { mutateText } from '../mutate.js';

const { readTable, valuesOf } = playground;
const seeds = [
  'name,a,b\r\nx,1.5,"2,000"\r\ny,-3,4\r\n',
  'a;b\n1,5;(2,25)\n3;4',
  '1 2 3\n4 5 6\n',
  '7\n8\n0xff\n',
];
const pieces = [...',;\t|"\n\r .-()e9#', 'nan', '1e999', '9'.repeat(30)];

export const clear = /^Line \d+|^There are no numbers|^This is not UTF-8/;

export function make(random) {
  const text = mutateText(random, random.pick(seeds), pieces);
  return { text, type: random.pick(['f16', 'f32', 'u8', 'i32', 'i64']) };
}

export function run({ text, type }) {
  const table = readTable(text, 'a');
  const data = valuesOf(table, type);
  assert.equal(data.length, table.rows.length * table.choices.columns.length);
  checkJob({ buffers: { a: { type, data } }, launches: [] });
}
