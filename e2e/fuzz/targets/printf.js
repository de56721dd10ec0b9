// Format strings, and buffers of records for them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { maxPrinted } from '../../../dist/webgpu/printed.js';
import { readPrintf } from '../../../dist/webgpu/printf/records.js';
import { mutateText } from '../mutate.js';
import { cases } from '../seeds.js';

const formats = cases.flatMap(
  ({ source }) => readFileSync(source, 'utf8').match(/(?<=printf\(")[^"]+/g) ?? [],
);
const pieces = [
  ...'%%%-+ #0.19*$\0é😀diouxXcspaAeEfFgGn',
  ...['hh', 'hl', 'l', 'll', 'v2', 'v3', 'v16', 'v99', '9999', '.9999', '999999999', '.999999999'],
  ...['%s', '%9999v16hhd', '%.9999f', '%#.9999g', '%.9999a', '%.9999le', '%999999999d'],
];
const words = [0, 1, 2, 0x80000000, 0xffffffff, 0x7f800000, 0x7ff00000, 0x7fefffff, 0x3f800000];

export const clear = /^Kernel `k` left a damaged printf record at byte \d+/;

export function make(random) {
  const { below, oneIn, pick } = random;
  const strings = [0, 1, 2].map((id) => {
    let text = pick(formats);
    while (!oneIn(4)) text = mutateText(random, text, pieces);
    const count = Math.min(text.split('%').length - below(3), oneIn(50) ? 1000 : 16);
    const argumentSizes = Array.from({ length: count }, () => pick([4, 4, 4, 8, 8, 0, 12, 16, 32, 64, 128]));
    return { id, text, argumentSizes };
  });
  const anyWord = () => (oneIn(2) ? pick(words) : below(2 ** 32));
  const records = Array.from({ length: oneIn(500) ? 2000 : below(8) }, () => pick(strings)).flatMap(
    ({ id, argumentSizes }) => [
      id,
      ...argumentSizes.flatMap((size) => Array.from({ length: size / 4 }, anyWord)),
    ],
  );
  const buffer = Uint32Array.from([records.length, ...records].slice(0, 1 << 18));
  if (oneIn(4)) buffer[below(buffer.length)] = anyWord();
  return { strings, buffer: oneIn(4) ? buffer.slice(0, 1 + below(buffer.length)) : buffer };
}

export function run({ strings, buffer }) {
  const { stdout, warnings } = readPrintf('k', new Uint8Array(buffer.buffer), strings);
  assert.ok(stdout.length <= maxPrinted);
  if (buffer[0] >= buffer.length) assert.equal(warnings.length, 1);
}
