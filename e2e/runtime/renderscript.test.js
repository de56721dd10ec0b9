import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compile, compileWgsl } from 'kernport';
import { clang } from 'kernport/clang';
import { checkJob } from 'kernport/webgpu';
import { contents, device, saxpy } from './support.js';

const irOf = (source, flags) => clang(source, { filename: 'test.rs', flags });
const allocation = (data, dims = [data.length]) => ({ buffer: device.buffer(data), dims });

const ir = await irOf(`
  typedef struct { int add; float scale; } Step;
  float3 tint;
  bool negate;
  long wide;
  Step step_;
  const int fixed = 3;
  int total = 5;
  rs_allocation spare, table;
  void init() { total *= 2; }
  float RS_KERNEL all(float in) {
    return (negate ? -1 : 1) * (in * step_.scale + step_.add + tint.z + (wide >> 40));
  }
  void RS_KERNEL sum(int a, int b, uint32_t x) { rsAtomicAdd(&total, a * b + rsGetElementAt_int(table, x)); }
  int RS_KERNEL noise(int in) { return rsRand(in); }`);

test('globals take numbers, lists, booleans and bytes', async () => {
  const script = await device.program(ir);
  const step = new Float32Array([0, 2]);
  new Int32Array(step.buffer)[0] = 10;
  script.setGlobals({ tint: [0, 0, 0.5], negate: true, wide: 3n << 40n, step_: step });
  const cells = allocation(Float32Array.of(1, 2));
  await script.forEach('all', { inputs: [cells], output: cells });
  assert.deepEqual(await contents(cells.buffer), [-15.5, -17.5]);
});

test('init runs once, and each launch sees the globals of its moment', async () => {
  const script = await device.program(ir);
  const ones = allocation(new Int32Array(300).fill(1));
  const launches = [0, 2].map((value) => {
    script.setGlobals({ table: allocation(new Int32Array(300).fill(value)) });
    return script.forEach('sum', { inputs: [ones, ones] });
  });
  await Promise.all(launches);
  assert.deepEqual(await script.readGlobal('total'), Int32Array.of(10 + 300 + 900));
});

test('a wrong global or launch is named, and changes nothing', async () => {
  const script = await device.program(ir);
  const [ints, bytes] = [allocation(new Int32Array(4)), allocation(new Uint8Array(4))];
  for (const [values, message] of [
    [{ total: 1, totl: 1 }, /no global `totl`/],
    [{ total: 0.5 }, /`total` is i32, which cannot hold 0.5/],
    [{ tint: [1, 2] }, /`tint` takes 3 numbers, but got 2/],
    [{ step_: 1 }, /`step_` takes a typed array of 8 bytes/],
    [{ fixed: 1 }, /`fixed` is of the kind `constant`/],
    [{ table: ints.buffer }, /`table` must be an allocation/],
    [{ table: { ...ints, dims: [3] } }, /16 bytes, which are not 3 whole cells/],
  ]) {
    assert.throws(() => script.setGlobals(values), message);
  }
  assert.deepEqual(await script.readGlobal('total'), Int32Array.of(10));
  for (const [kernel, options, message] of [
    ['sum', { inputs: [ints] }, /takes 2 inputs, but got 1/],
    ['sum', { inputs: [ints, ints] }, /allocation `table` is not set/],
    ['sum', { inputs: [ints, { ...ints, dims: [2, 2] }] }, /equal dimensions, but got 4 and 2×2/],
    ['all', { inputs: [ints] }, /needs an output/],
    ['all', { inputs: [bytes], output: ints }, /input 0 has cells of 1 bytes, but the kernel's have 4/],
    ['all', { inputs: [ints], output: ints, region: { start: [1], end: [5] } }, /`region`.* within 4/],
    ['noise', { inputs: [ints], output: ints }, /`rsRand` is not supported/],
  ]) {
    await assert.rejects(script.forEach(kernel, options), message);
  }
  await assert.rejects((await device.program(saxpy)).forEach('saxpy', {}), /not RenderScript/);
  const launches = [{ forEach: 'all', inputs: ['missing'] }];
  assert.throws(() => checkJob({ launches }), /`launches\[0\].inputs\[0\]` must be a name in `buffers`/);
});

test("Vulkan has the bindings of Android's driver", () => {
  const { kernels, variables, script } = compile(ir).descriptorMap;
  const places = (kernel) =>
    kernel.arguments
      .filter(({ kind }) => kind === 'buffer')
      .map(({ name, set, binding }) => `${name} ${set}.${binding}`);
  assert.deepEqual(kernels.map(places), [
    ['rs_output 0.2', 'rs_input0 0.3'],
    ['rs_input0 0.3', 'rs_input1 0.4', 'rs_metadata 0.1', 'table 0.5'],
    [],
  ]);
  assert.deepEqual([variables.set, variables.binding], [0, 0]);
  const { offset } = script.globals.find(({ name }) => name === 'total');
  assert.deepEqual(variables.data.slice(offset, offset + 4), [5, 0, 0, 0]);
  assert.deepEqual(compileWgsl(ir).script, script);
});

for (const level of ['-O0', '-O2']) {
  test(`what cannot be compiled at ${level} is named, and blocks no other kernel`, async () => {
    const source = `
      rs_allocation a, b, list[2];
      int *bound, seed;
      void init() { seed = rsRand(9); }
      int RS_KERNEL fine(int in) { return in + 1; }
      void prepare(int n) { seed = n; }
      void sometimes(int n, rs_allocation c) { if (n) a = c; }
      void launches() { rsForEach(fine, a, b); }
      int returns(int n) { return n; }
      void takesPointer(int n, int *cells) { *cells = n; }
      int RS_KERNEL seeded(int in) { return in + seed; }
      int RS_KERNEL either(int in) { return rsGetElementAt_int(in ? a : b, 0); }
      int RS_KERNEL twoTypes(int in) { return rsGetElementAt_int(a, in) + rsGetElementAt_uchar4(a, 0).x; }
      int RS_KERNEL listed(int in) { return rsGetElementAt_int(list[in], 0); }
      void RS_KERNEL assigns(int in) { a = b; }
      int RS_KERNEL pointer(int in) { return bound[in]; }
      void RS_KERNEL sends(int in) { rsSendToClient(in); }
      void root(const int *in, int *out, const int *user) { *out = *user; }`;
    const expected = {
      root: /user data/,
      seeded: /needs the globals that `init` sets: `rsRand`/,
      either: /two allocations, `a` and `b`/,
      twoTypes: /`a` is accessed with two cell types, `int` and `uchar4`/,
      listed: /cannot be traced to one `rs_allocation` global/,
      assigns: /`a` is assigned to/,
      pointer: /`bound` is a bound pointer/,
      sends: /`rsSendToClient` is not supported/,
      init: /`rsRand` is not supported/,
      prepare: /needs the globals that `init` sets/,
      sometimes: /what the allocation `a` is set to must be the same in every call/,
      launches: /`rsForEach` is not supported/,
      returns: /must return nothing/,
      takesPointer: /`cells` is a bound pointer/,
    };
    const script = await irOf(source, [level]);
    const [vulkan, webgpu] = [compile(script), compileWgsl(script)];
    const names = (list) => list.map(({ name }) => name);
    assert.deepEqual([names(vulkan.descriptorMap.kernels), names(webgpu.kernels)], [['fine'], ['fine']]);
    assert.deepEqual(vulkan.refused, webgpu.refused);
    assert.deepEqual(names(vulkan.refused), Object.keys(expected));
    for (const { name, diagnostics } of vulkan.refused) assert.match(diagnostics[0].message, expected[name]);
  });
}

test('a script with nothing to launch says what it has', async () => {
  const empty = await irOf('int count;');
  assert.throws(() => compile(empty), /no forEach kernel, reduction or function/);
  const script = String.raw`
    define i32 @root() { ret i32 1 }
    !\23rs_export_foreach_name = !{!0}
    !\23rs_export_foreach = !{!1}
    !\23rs_export_reduce = !{!2}
    !0 = !{!"root"}
    !1 = !{!"0"}
    !2 = !{!"largest", !"4"}`;
  assert.throws(
    () => compile(script),
    /`root` is the root of a graphics script.*#rs_export_reduce`, node 0/s,
  );
  assert.throws(() => compile(script.replace('!"0"', '!"59"')), /do not match its forEach signature/);
});

test('an old-style kernel of any name writes its output and reads its input', async () => {
  const ir = await irOf(`
    int total;
    static void put(int *to, int value) { *to = value; }
    void fill(int *out, uint32_t x) { put(out, x); }
    void count(const int *in) { rsAtomicAdd(&total, *in); }
    int RS_KERNEL twice(int in) { return 2 * in; }`);
  const { forEach } = compile(ir).descriptorMap.script;
  assert.deepEqual(
    forEach.map(({ name, slot, signature }) => [name, slot, signature]),
    [
      ['twice', 1, 35],
      ['fill', 2, 10],
      ['count', 3, 1],
    ],
  );
});
