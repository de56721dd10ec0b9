// RenderScript's functions, reductions, samplers and YUV allocations, beyond what the cases' jobs reach.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { compile, compileWgsl } from 'kernport';
import { clang } from 'kernport/clang';
import { checkJob } from 'kernport/webgpu';
import { targetFolder } from '../../scripts/support/toolchain.js';
import { scratchFolder } from '../support/process.js';
import { contents, device } from './support.js';

const irOf = (source, options) => clang(source, { filename: 'test.rs', ...options });
const allocation = (data, more) => ({ buffer: device.buffer(data), dims: [data.length], ...more });
const names = (list) => list.map(({ name }) => name);

const plain = `
  rs_allocation early, late;
  int total;
  void init() { total = 1; }
  int RS_KERNEL look(int in) { return rsGetElementAt_int(late, in) + total; }`;
const others = `
  rs_sampler sampler;
  float4 RS_KERNEL sample(float in) { return rsSample(early, sampler, in); }
  uchar RS_KERNEL luma(uchar in) { return rsGetElementAtYuv_uchar_Y(early, in, 0); }
  void use(rs_allocation cells, double scale, bool adds) {
    late = cells;
    total = adds * total + scale * rsGetElementAt_char(early, 0);
  }
  #pragma rs reduce(sum) accumulator(add)
  static void add(ulong *sum, ulong in) { *sum += in + total; }
  #pragma rs reduce(corner) accumulator(reach)
  static void reach(float3 *most, float3 in) { *most = max(*most, in); }`;
const ir = await irOf(plain + others);

test('calls take effect in their order, though none is awaited', async () => {
  const script = await device.program(ir);
  script.setGlobals({ early: allocation(Int8Array.of(4)) });
  const [first, second] = [0, 0].map(() => allocation(Int32Array.of(0)));
  const longs = allocation(BigUint64Array.of(1n << 63n, 2n));
  const [, , before, , , after] = await Promise.all([
    script.invoke('use', [allocation(Int32Array.of(100)), 0.5, true]),
    script.forEach('look', { inputs: [first], output: first }),
    script.reduce('sum', { inputs: [longs], region: { start: [1], end: [2] } }),
    script.invoke('use', { cells: allocation(Int32Array.of(200)), scale: 0, adds: false }),
    script.forEach('look', { inputs: [second], output: second }),
    script.reduce('sum', { inputs: [longs] }),
  ]);
  assert.deepEqual([await contents(first.buffer), await contents(second.buffer)], [[103], [200]]);
  assert.deepEqual([before, after], [BigUint64Array.of(5n), BigUint64Array.of((1n << 63n) + 2n)]);
  const points = allocation(Float32Array.of(1, 5, 3, 0, 4, 2, 6, 0), { dims: [2] });
  assert.deepEqual(await script.reduce('corner', { inputs: [points] }), Float32Array.of(4, 5, 6));
});

test('a wrong call is named, and assigns nothing', async () => {
  const script = await device.program(ir);
  const [ints, bytes] = [allocation(new Int32Array(4)), allocation(new Uint8Array(4))];
  const colors = allocation(new Float32Array(16), { dims: [4] });
  const rejects = (call, message) => assert.rejects(call, message);
  await rejects(script.invoke('usr'), /no function `usr`. It has: use\./);
  await rejects(script.invoke('use', [ints]), /takes 3 arguments \(cells, scale, adds\), but got 1/);
  await rejects(script.invoke('use', [1, 1, 1]), /the parameter `cells` must be an allocation/);
  await rejects(script.invoke('use', [ints, [1, 2], 1]), /the parameter `scale` takes one number/);
  await rejects(script.invoke('use', [ints, 1, 1]), /allocation `early` is not set/);
  await rejects(script.forEach('look', { inputs: [ints], output: ints }), /allocation `late` is not set/);
  await rejects(script.reduce('add', { inputs: [ints] }), /no reduction `add`. It has: sum, corner\./);
  await rejects(
    script.reduce('sum', { inputs: [ints] }),
    /input 0 has cells of 4 bytes, but the kernel's have 8/,
  );
  await rejects(script.reduce('sum', { inputs: [] }), /takes 1 inputs, but got 0/);
  script.setGlobals({ early: bytes });
  await rejects(
    script.forEach('sample', { inputs: [ints], output: colors }),
    /`early` is sampled, so it needs/,
  );
  await rejects(script.forEach('luma', { inputs: [bytes], output: bytes }), /`early` needs a YUV `format`/);
  for (const [values, message] of [
    [{ sampler: { sampler: { wrapS: 'REPEAT' } } }, /`wrapS` one of WRAP, CLAMP, MIRRORED_REPEAT/],
    [{ sampler: { sampler: { filter: 'LINEAR' } } }, /takes { sampler: { minification,/],
    [{ early: { ...bytes, format: 'nv21' } }, /one of the formats A, .*NV21/],
    [{ early: { ...bytes, dims: [2, 2], format: 'NV21' } }, /4 bytes, which are not 2×2 in NV21/],
    [{ early: { ...bytes, mipmaps: true } }, /not 4 whole cells and their mipmaps/],
  ]) {
    assert.throws(() => script.setGlobals(values), message);
  }
  const job = (launch) => ({ buffers: { a: { type: 'f32', length: 2, dims: [1] } }, launches: [launch] });
  assert.throws(
    () => checkJob(job({ reduce: 'sum', inputs: ['a'] })),
    /`launches\[0\].output` must be a name/,
  );
  assert.throws(
    () => checkJob(job({ invoke: 'use', args: [1] })),
    /`launches\[0\].args\[0\]` must be an object/,
  );
  const { warnings } = await device.runJob(ir, job({ reduce: 'sum', inputs: ['a'], output: 'a' }));
  assert.match(warnings[0], /output of `sum` takes u64, but the buffer `a` is f32/);
});

test('what else a script has changes nothing for a host of its plain kernels', async () => {
  const alone = await irOf(`${plain} rs_sampler sampler;`);
  for (const options of [{}, { podPlacement: 'uniformBuffer', distinctDescriptorSets: true }]) {
    const [before, after] = [alone, ir].map((it) => compile(it, options));
    const [map, fullMap] = [before, after].map(({ descriptorMap }) => descriptorMap);
    assert.deepEqual(fullMap.kernels.slice(0, 2), map.kernels);
    assert.deepEqual([fullMap.variables.set, fullMap.variables.binding], [map.variables.set, 0]);
    assert.deepEqual([after.requirements, after.pushConstants], [before.requirements, before.pushConstants]);
    assert.deepEqual(fullMap.script.allocations, ['late', 'early']);
    execFileSync('spirv-val', ['--target-env', 'vulkan1.1', '-'], { input: after.spirv });
  }
});

test('a function that only a later pass refuses fails no other kernel', async () => {
  const source = `${plain}
    long wide;
    void count() { __sync_fetch_and_add(&wide, 1); }
    void clear() { total = 0; }`;
  const script = await irOf(source);
  const [vulkan, webgpu] = [compile(script), compileWgsl(script)];
  for (const [kernels, refused] of [
    [vulkan.descriptorMap.kernels, vulkan.refused],
    [webgpu.kernels, webgpu.refused],
  ]) {
    assert.deepEqual([names(kernels), names(refused)], [['look', 'init', 'clear'], ['count']]);
  }
  await assert.rejects((await device.program(script)).invoke('count'), /atomic/);
});

test('both commands find a reduction in a header, whatever the line endings', async () => {
  const files = {
    'test.rs': '\uFEFF#include "sum.rsh"\r\nstatic void add(int *sum, int in) { *sum += in; } // The end',
    'sum.rsh': '#pragma rs reduce(sum) \\\r\n\taccumulator(add)\r\n',
  };
  const native = ['test.rs', '--output-format=ll', '-o', '-'];
  for (const ir of [
    await irOf(files['test.rs'], { files, flags: ['-O0'], output: 'bitcode' }),
    execFileSync(join(targetFolder(), 'debug/kernport'), native, { cwd: scratchFolder(files) }),
  ]) {
    const inputs = [allocation(Int32Array.of(3, 4))];
    assert.deepEqual(await (await device.program(ir)).reduce('sum', { inputs }), Int32Array.of(7));
  }
});

test('a reduction that Android would not take says why', async () => {
  await assert.rejects(irOf('#pragma rs reduce(sum) accumulator(add)'), /undeclared identifier 'add'/);
  for (const [clauses, message] of [
    ['accumulator(add)', /needs a combiner/],
    ['accumulator(add) combiner(add)', /combiner must take two pointers/],
    ['combiner(add)', /needs a name and an accumulator/],
  ]) {
    const script = await irOf(
      `#pragma rs reduce(sum) ${clauses}\nstatic void add(int *sum, char in) { *sum += in; }`,
    );
    assert.throws(() => compile(script), message);
  }
});
