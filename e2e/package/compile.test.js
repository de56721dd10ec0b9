import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { CompileError, compile, compileWgsl, init, optionsFromFlags, readCommandLine } from 'kernport';

const ir = `target triple = "spir"
define spir_kernel void @k(ptr addrspace(1) %out, i32 %n) {
  store i32 %n, ptr addrspace(1) %out
  ret void
}
`;

const instances = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    instances.push(this);
  }
};

test('a failed `init` can be tried again, and bytes will do', async () => {
  await assert.rejects(init(Uint8Array.of(1, 2, 3)), WebAssembly.CompileError);
  assert.equal(instances.length, 0);
  await init(readFileSync(new URL(import.meta.resolve('kernport/kernport.wasm'))));
  await init();
  assert.equal(instances.length, 1);
});

test('results are a typed array and plain data', () => {
  const { spirv, ...rest } = compile(ir);
  assert.ok(spirv instanceof Uint32Array);
  assert.equal(spirv[0], 0x07230203);
  assert.equal(spirv.byteLength, spirv.buffer.byteLength);
  assert.deepEqual(
    rest.descriptorMap.kernels[0].arguments.map(({ name, kind }) => `${name} ${kind}`),
    ['out buffer', 'n pod_pushconstant'],
  );
  for (const data of [rest, compileWgsl(ir)]) assert.deepEqual(JSON.parse(JSON.stringify(data)), data);
});

test('text as users save it, and a view of bytes, give the same words', () => {
  const saved = `\uFEFF${ir.replaceAll('\n', '\r\n').replaceAll('  ', '\t')}`;
  for (const input of [saved, Buffer.from(`!!${saved}`).subarray(2), [ir]]) {
    assert.deepEqual(compile(input).spirv, compile(ir).spirv);
  }
});

test('`require` gives the same module', () => {
  assert.equal(createRequire(import.meta.url)('kernport').CompileError, CompileError);
});

test('bad IR throws a CompileError with its place, and the next compile works', () => {
  const before = compile(ir);
  for (const action of [compile, compileWgsl]) {
    assert.throws(
      () => action(ir.replace('store', 'stroe')),
      (error) => {
        assert.ok(error instanceof CompileError);
        assert.deepEqual([error.diagnostics[0].ir.line, error.diagnostics[0].ir.column], [3, 3]);
        assert.match(error.message, /IR line 3, column 3: stroe/);
        return true;
      },
    );
  }
  assert.deepEqual(compile(ir), before);
});

test('wrong arguments and options are refused by name', () => {
  for (const [action, message] of [
    [() => compile(Promise.resolve(ir)), /await it first/],
    [() => compile([]), /no IR/],
    [() => compile(ir, ['-pod-ubo']), /must be an object/],
    [() => compile(ir, { fastmath: true }), /Unknown option `fastmath`.* fastMath/],
    [() => compile(ir, JSON.parse('{ "__proto__": 1 }')), /Unknown option `__proto__`/],
    [
      () => compile(ir, { features: { storage8: { ssbo: false } } }),
      /Unknown option `features.storage8.ssbo`/,
    ],
    [() => compile(ir, { features: { int8: 0 } }), /Option `features.int8`.*boolean/],
    [() => compile(ir, { podPlacement: 'ubo' }), /Option `podPlacement`.*`uniformBuffer`/],
    [() => compile(ir, { printfBufferSize: 1n }), /Option `printfBufferSize` cannot be a BigInt/],
    [() => compileWgsl(ir, { variant: { aliased: 1 } }), /Option `variant.aliased`: expected a list/],
    [() => compileWgsl(ir, { variant: { kernel: 'k', null: [-1] } }), /Option `variant.null`/],
  ]) {
    assert.throws(action, { name: 'TypeError', message });
  }
  assert.deepEqual(compile(ir, { printf: undefined }), compile(ir));
});

test("options can be read from clspv's flags", () => {
  const { descriptorMap } = compile(ir, optionsFromFlags(['-pod-ubo', '-DN=1']));
  assert.equal(descriptorMap.kernels[0].arguments[1].kind, 'pod_ubo');
  assert.throws(() => optionsFromFlags(['-pod-uob']), /did you mean `-pod-ubo`/);

  const line = readCommandLine(['k.cu', '-D', 'N=1', '-pod-ubo', '-o', 'k.spv'], 'k.cu');
  const options = optionsFromFlags(['-pod-ubo']);
  assert.deepEqual(line, { options, clangFlags: ['-DN=1'], inputs: ['k.cu'] });
  assert.ok(readCommandLine([]).clangFlags.includes('-DVULKAN=100'));
});

test('a trap asks for a bug report, and the next compile works', (t) => {
  t.mock.method(console, 'error', () => {});
  const before = compile(ir);
  new Uint8Array(instances.at(-1).exports.memory.buffer).fill(0xf0);
  assert.throws(() => compile(ir), /Kernport crashed.*please report it/);
  assert.deepEqual(compile(ir), before);
});

test('memory does not grow from compile to compile', () => {
  const memoryAfter = (count) => {
    for (let i = 0; i < count; i++) {
      compile(ir, { fastMath: true });
      assert.throws(() => compileWgsl(`${ir}?`), CompileError);
    }
    return instances.at(-1).exports.memory.buffer.byteLength;
  };
  assert.equal(memoryAfter(100), memoryAfter(5000));
});
