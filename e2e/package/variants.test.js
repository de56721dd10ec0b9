import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CompileError, compile, compileWgsl, wgslCompiler } from 'kernport';

const storing = (value) => `target triple = "spir"
define spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b) {
  store i32 ${value}, ptr addrspace(1) %a
  store i32 0, ptr addrspace(1) %b
  ret void
}
`;

test('each of many compilers gives what `compileWgsl` gives, in any order', () => {
  const irs = [101, 102, 103, 104, 105, 106].map(storing);
  const compilers = irs.map((ir) => wgslCompiler(ir));
  const variants = [undefined, { kernel: 'k', oneDispatch: true }];
  for (const index of [0, 1, 0, 2, 3, 4, 5, 0, 5, 1]) {
    for (const variant of variants) {
      assert.deepEqual(compilers[index]({ variant }), compileWgsl(irs[index], { variant }));
    }
  }
});

test('a compiler has its own copy of the bytes, and outlives an error', () => {
  const bytes = Buffer.from(storing(7));
  const compileVariant = wgslCompiler(bytes);
  bytes.fill(0);
  assert.throws(() => compileVariant({ variant: { kernel: 'other' } }), CompileError);
  assert.deepEqual(compileVariant(), compileWgsl(storing(7)));
  assert.throws(wgslCompiler('no IR'), CompileError);
});

test('a kernel says how many dimensions it asks for', () => {
  const asking = (...calls) => `target triple = "spir"
    declare spir_func i32 @_Z13get_global_idj(i32)
    declare spir_func i32 @_Z12get_local_idj(i32)
    define spir_kernel void @k(ptr addrspace(1) %out) {
      ${calls.map((call, at) => `%v${at} = call spir_func i32 @${call}\nstore volatile i32 %v${at}, ptr addrspace(1) %out`).join('\n')}
      ret void
    }`;
  const dimensions = (...calls) => compileWgsl(asking(...calls)).kernels[0].dimensions;
  assert.equal(dimensions(), 1);
  assert.equal(dimensions('_Z13get_global_idj(i32 1)', '_Z12get_local_idj(i32 2)'), 2);
  assert.equal(dimensions('_Z12get_local_idj(i32 2)'), 3);
});

const withVariables = (bytes) => `target triple = "spir"
@all = addrspace(1) global { i32, [${bytes - 4} x i8] } { i32 258, [${bytes - 4} x i8] zeroinitializer }
define spir_kernel void @k(i32 %n) {
  store i32 %n, ptr addrspace(1) @all
  ret void
}
`;

test("a buffer's first contents are plain numbers, however long", () => {
  for (const length of [16, 1 << 20]) {
    const expected = [2, 1, ...Array(length - 2).fill(0)];
    const ir = withVariables(length);
    assert.deepEqual(compile(ir).descriptorMap.variables.data, expected);
    assert.deepEqual(structuredClone(compileWgsl(ir)).variables, expected);
    assert.deepEqual(JSON.parse(JSON.stringify(compileWgsl(ir))).variables, expected);
    const changed = compileWgsl(ir);
    changed.variables = [5];
    assert.deepEqual(changed.variables, [5]);
  }
});

test('the numbers of long contents take no room until they are read', () => {
  const before = process.memoryUsage().heapUsed;
  const results = [compile, compileWgsl].map((action) => action(withVariables(63 << 20)));
  assert.ok(process.memoryUsage().heapUsed - before < 63 << 20);
  assert.ok('variables' in results[1]);
});
