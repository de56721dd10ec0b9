// How a job follows its sizes, its data and its kernels.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compileWgsl } from 'kernport';
import { clang } from 'kernport/clang';
import { playground } from '../modules.js';

const { fitJob, follow, withSizes, withValues, withPicture, dataPlace, argumentPlace, groupSize } =
  playground;

/** Kernels with these parameters, which use this many dimensions. */
async function compiled(dimensions, kernels) {
  const body = `{ printf("%u", (uint)get_global_id(${dimensions - 1})); }`;
  const ir = await clang(
    Object.entries(kernels)
      .map(([name, list]) => `kernel void ${name}(${list}) ${body}`)
      .join('\n'),
  );
  return { ir, module: compileWgsl(ir) };
}

/** As the form has it: written, checked and read again. */
const stored = (job) => playground.parseJob(playground.jobText(job));
const fit = (job, built) => stored(fitJob(stored(job), built).job);
const lengths = ({ buffers }) => Object.values(buffers).map(({ length, data }) => length ?? data.length);
const values = ({ launches: [{ args }] }) =>
  Object.values(args).flatMap((argument) => argument.i32 ?? argument.f32 ?? []);

const saxpy = await compiled(1, { saxpy: 'global float *x, global float *y, float a, int n' });
const fresh = fit({ launches: [] }, saxpy);

test("a matrix product's arguments and buffers follow its sizes", async () => {
  const list = 'int M, int N, int K, global float *A, global float *B, global float *C';
  let job = fit({ launches: [] }, await compiled(2, { product: list }));
  job = withSizes(job, { width: 64, height: 32, depth: 5 });
  assert.deepEqual(
    [job.launches[0].global, values(job), lengths(job)],
    [
      [64, 32],
      [32, 64, 64],
      [2048, 2048, 2048],
    ],
  );

  job = follow(job, argumentPlace(job, 0, 'K'), 'depth');
  job = follow(job, dataPlace(job, 'B'), 'width * depth');
  job = follow(job, dataPlace(job, 'A'), '999');
  job = stored(withSizes(job, { width: 10, depth: 7 }));
  assert.deepEqual(
    [values(job), lengths(job)],
    [
      [32, 10, 7],
      [999, 70, 320],
    ],
  );
});

test('a number that was changed in the JSON stops following', () => {
  const edited = { ...fresh, buffers: { ...fresh.buffers, y: { type: 'f32', length: 7 } } };
  assert.deepEqual(lengths(withSizes(withSizes(edited, { n: 7 }), { n: 9 })), [9, 7]);
});

test('a job from elsewhere keeps its numbers, and what agrees with its launch follows it', () => {
  const { follows, ...plain } = withSizes(fresh, { n: 40 });
  plain.buffers = { x: { type: 'u8', length: 160 }, y: { type: 'f32', length: 5 } };
  const { follows: guessed, ...same } = fit(plain, saxpy);
  assert.deepEqual(same, stored(plain));
  assert.deepEqual(guessed.data, { x: '4 * n' });
  assert.deepEqual(guessed.launches, [{ global: 'n', args: { n: 'n' } }]);
});

test('data sets the sizes that it follows, or says that it could not', async () => {
  const { job, news } = withValues(fresh, 'x', { data: Array(3000).fill(1) });
  assert.deepEqual([lengths(job), job.launches[0].global, values(job)], [[3000, 3000], [3000], [1, 3000]]);
  assert.equal(news, 'Now n is 3,000.');

  const square = follow(fresh, dataPlace(fresh, 'x'), 'n * n');
  assert.equal(withValues(square, 'x', { data: Array(9).fill(1) }).news, 'Now n is 3.');
  assert.match(withValues(square, 'x', { data: Array(8).fill(1) }).news, /does not fit n \* n/);

  const grid = fit({ launches: [] }, await compiled(2, { blur: 'global float *x, int rows, int cols' }));
  assert.deepEqual(values(withValues(grid, 'x', { data: [1, 2, 3, 4, 5, 6] }, 3).job), [2, 3]);
});

test('a picture gives a launch of one dimension a width and a height', () => {
  const picture = { type: 'f32', base64: Buffer.alloc(6 * 4 * 3 * 4).toString('base64') };
  const job = stored(withPicture(fresh, 'x', picture, [6, 4]).job);
  assert.deepEqual([job.launches[0].global, job.buffers.y.length], [[24], 72]);
  assert.deepEqual(playground.gridOf(job, 'y'), [6, 4]);
});

test('values outlast a new name or type, with a note where they change', async () => {
  let job = withValues(fresh, 'x', { data: [1, 2.5] }).job;
  job = { ...job, launches: [{ ...job.launches[0], args: { ...job.launches[0].args, a: { f32: [7] } } }] };
  const retyped = await compiled(1, { saxpy: 'global int *in, global int4 *y, int gain, int count' });
  const { job: fitted, notes } = fitJob(stored(job), retyped);
  assert.deepEqual(stored(fitted).buffers.x, { type: 'i32', data: [1, 2] });
  assert.deepEqual([fitted.buffers.y.type, fitted.buffers.y.length], ['i32', 8]);
  assert.deepEqual(values(withSizes(fitted, { n: 5 })), [7, 5]);
  assert.deepEqual(notes, ['x: i32 cannot hold all of its values, so 2.5 became 2.']);

  const other = fit(job, await compiled(2, { other: 'global uchar4 *pixels' }));
  assert.deepEqual(Object.keys(other.buffers), ['x', 'pixels']);
});

test('a group that is chosen is powers of two that divide the range', () => {
  const chosen = [[1000], [1024], [640, 100], [7]].map((global) => groupSize({ global }, undefined));
  assert.deepEqual(chosen, [[8], [256], [16, 4], [1]]);
});

test('structs that a job gives by field become their bytes, or a message', async () => {
  const ir = await clang(
    'typedef struct { char tag; float3 at; short grid[2][1]; } Body; kernel void k(global Body *b) { b->tag++; }',
  );
  const packed = (buffer) =>
    playground.withStructsPacked({ structBuffers: { b: buffer }, launches: [] }, compileWgsl(ir)).buffers.b;
  const body = { tag: -1, at: [1, 2, 'inf'], grid: [[3], [4]] };
  const bytes = Buffer.from(packed({ type: 'Body', data: [body, body] }).base64, 'base64');
  assert.deepEqual(
    [bytes.length, bytes.readInt8(48), bytes.readFloatLE(72), bytes.readInt16LE(82)],
    [96, -1, Number.POSITIVE_INFINITY, 4],
  );
  assert.equal(packed({ type: 'Body', length: 3 }).length, 144);
  for (const [change, message] of [
    [{ tag: 200 }, /data\[0\]\.tag` must be a number that fits i8/],
    [{ at: undefined }, /data\[0\]\.at` must be a list of 3/],
    [{ mass: 1 }, /data\[0\]` must have only tag, at, grid/],
  ]) {
    assert.throws(() => packed({ type: 'Body', data: [{ ...body, ...change }] }), message);
  }
  assert.throws(() => packed({ type: 'Ball', length: 1 }), /no kernel takes a struct `Ball`/);
});
