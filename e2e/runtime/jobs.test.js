import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { checkJob } from 'kernport/webgpu';
import { device, saxpy } from './support.js';

async function initial(buffer) {
  const { buffers } = await device.loadJob({ buffers: { buffer }, launches: [] }).read();
  return buffers.buffer;
}

test('a job with arguments by name runs, whatever its buffers are called', async () => {
  const job = JSON.parse(`{
    "buffers": { "__proto__": { "type": "f32", "data": [1, 2] }, "a\\"\\n": { "type": "f32", "length": 2 } },
    "launches": [{ "kernel": "saxpy", "global": [2], "args": {
      "x": { "buffer": "__proto__" }, "y": { "buffer": "a\\"\\n" }, "a": { "f32": [3] }, "n": { "i32": [2] } } }] }`);
  const { buffers, stdout } = await device.runJob(saxpy, job);
  assert.deepEqual(Object.entries(buffers), [
    ['__proto__', Float32Array.of(1, 2)],
    ['a"\n', Float32Array.of(3, 6)],
  ]);
  assert.equal(stdout, '');
});

test('a job of the first release runs, and is warned of each value that is taken as bits', async () => {
  const job = JSON.parse(readFileSync(new URL('released-job.json', import.meta.url), 'utf8'));
  const { buffers, warnings } = await device.runJob(saxpy, job);
  assert.deepEqual([...buffers.y], [5, 10]);
  assert.deepEqual(
    warnings.map((warning) => warning.split('.')[0]),
    [
      'Kernel `saxpy`: argument `x` takes f32, but the buffer `bits` is i32',
      'Kernel `saxpy`: argument `a` takes f32, but the job gives i32',
    ],
  );
});

test('numbers that JSON lacks are strings', async () => {
  const halves = [
    'nan',
    '-nan',
    '-inf',
    '-0',
    1,
    65519,
    65520,
    2 ** -24,
    2 ** -25,
    1 + 2 ** -11,
    1 + 3 * 2 ** -11,
  ];
  assert.deepEqual(
    await initial({ type: 'f16', data: halves }),
    Uint16Array.of(0x7e00, 0xfe00, 0xfc00, 0x8000, 0x3c00, 0x7bff, 0x7c00, 1, 0, 0x3c00, 0x3c02),
  );
  const longs = await initial({ type: 'u64', data: ['18446744073709551615', 5] });
  assert.deepEqual(longs, BigUint64Array.of(2n ** 64n - 1n, 5n));
});

test('data can be generated, or given as bytes', async () => {
  const ramp = { kind: 'ramp', start: 5, step: -3 };
  assert.deepEqual(await initial({ type: 'i64', length: 3, fill: ramp }), BigInt64Array.of(5n, 2n, -1n));
  assert.deepEqual(await initial({ type: 'u16', base64: 'AQACAQ==' }), Uint16Array.of(1, 258));
  const dice = (seed) =>
    initial({ type: 'i8', length: 200, fill: { kind: 'random', seed, min: -1, max: 3 } });
  assert.deepEqual([...new Set(await dice(1))].sort(), [-1, 0, 1, 2]);
  assert.notDeepEqual(await dice(1), await dice(2));
});

test('generated data never changes, because saved jobs depend on it', async () => {
  const random = await initial({ type: 'u32', length: 4, fill: { kind: 'random', seed: 7, max: 1000 } });
  assert.deepEqual([...random], [403, 73, 681, 433]);
  const picture = await initial({ type: 'u8', length: 16, fill: { kind: 'picture', width: 2 } });
  assert.deepEqual([...picture], [51, 92, 184, 255, 51, 92, 184, 255, 129, 97, 119, 255, 129, 97, 119, 255]);
});

test('a malformed job names the field', () => {
  const buffer = (x) => ({ buffers: { x }, launches: [] });
  const launch = (fields) => ({ launches: [{ kernel: 'k', global: [1], ...fields }] });
  const image = { kind: '2d', size: [2, 2], order: 'R', channelType: 'FLOAT' };
  const faults = [
    [{}, 'launches'],
    [{ version: 2, launches: [] }, 'version'],
    [buffer({ type: 'float', length: 1 }), 'buffers.x.type'],
    [buffer({ type: 'u8' }), 'buffers.x'],
    [buffer({ type: 'u8', lenght: 1 }), 'buffers.x.lenght'],
    [buffer({ type: 'u8', data: [1, 256] }), 'buffers.x.data[1]'],
    [buffer({ type: 'u64', data: [2 ** 60] }), 'buffers.x.data[0]'],
    [buffer({ type: 'u8', length: 3, data: [1] }), 'buffers.x.data'],
    [buffer({ type: 'u32', base64: 'AQ==' }), 'buffers.x.base64'],
    [buffer({ type: 'u8', base64: '====' }), 'buffers.x.base64'],
    [buffer({ type: 'u8', length: 1, fill: { kind: 'noise' } }), 'buffers.x.fill.kind'],
    [{ images: { i: { ...image, size: [2] } }, launches: [] }, 'images.i.size'],
    [{ images: { i: { ...image, order: 'toString' } }, launches: [] }, 'images.i.order'],
    [
      buffer({ type: 'u8', length: 1, fill: { kind: 'picture', width: 1, channels: 1e9 } }),
      'buffers.x.fill.channels',
    ],
    [
      { images: { i: { ...image, fill: { kind: 'picture', width: 1 } } }, launches: [] },
      'images.i.fill.width',
    ],
    [{ launches: [{ forEach: 'k', inputs: null }] }, 'launches[0].inputs'],
    [launch({ global: [2 ** 32] }), 'launches[0].global'],
    [launch({ local: [1, 1] }), 'launches[0].local'],
    [launch({ args: [{ buffer: 'toString' }] }), 'launches[0].args[0].buffer'],
    [launch({ args: { a: 2.5 } }), 'launches[0].args.a'],
    [launch({ args: [{ sampler: { normalized: true } }] }), 'launches[0].args[0].sampler.addressing'],
  ];
  for (const [job, field] of faults) {
    assert.throws(
      () => checkJob(job),
      ({ message }) => message.includes(`\`${field}\``),
      field,
    );
  }
});
