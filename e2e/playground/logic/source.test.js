import assert from 'node:assert/strict';
import { test } from 'node:test';
import { optionsFromFlags } from 'kernport';
import { playground } from '../modules.js';

const { flagsOf, includeForwards, nameAfterEdit } = playground;
const sorted = (options, flags = '', name = 'k.cl') =>
  flagsOf({ files: [{ name, text: '' }], flags, options });

test("clang's share of Kernport's flags reaches clang", () => {
  const { clang, kernport } = sorted(
    '-DN=777 --cl-std CL2.0 -D "M=a b" -pod-ubo -max-ubo-size 4096 -Werror',
    '-O0',
  );
  assert.deepEqual(clang, ['-DN=777', '-cl-std=CL2.0', '-DM=a b', '-Werror', '-O0']);
  const { podPlacement, maxUniformBufferSize, nonUniformGroups } = optionsFromFlags(kernport);
  assert.deepEqual([podPlacement, maxUniformBufferSize, nonUniformGroups], ['uniformBuffer', 4096, true]);
  assert.deepEqual(sorted(' ', '-DA'), { clang: ['-DA'], kernport: undefined, warnings: [] });
});

test('a command line works in either field, without its files', () => {
  const line = '$ ./bin/clspv "my k.cl" \\ -o out.spv -I inc --descriptormap=map.csv -pod-ubo';
  for (const { clang, kernport } of [sorted(line), sorted('', line)]) {
    assert.deepEqual(kernport, ['-I=inc', '-pod-ubo']);
    assert.deepEqual(clang, ['-DVULKAN=100', '-D__OPENCL_VERSION__=120', '-D__IMAGE_SUPPORT__', '-Iinc']);
  }
});

test('a flag that can have no effect says so', () => {
  assert.match(sorted('-images=0').warnings.join(), /-images=0 has no effect/);
  assert.match(sorted('-DN=1', '', 'k.ll').warnings.join(), /-DN=1 has no effect/);
});

test('an include finds a file by its last name, unless two have it', () => {
  const text = ['inc/util.h', '../Types.H', 'same.h', 'c/two.h', 'absent.h']
    .map((it) => `#include "${it}"`)
    .join('\n');
  const headers = ['util.h', 'types.h', 'same.h', 'a/two.h', 'b/two.h'].map((name) => ({ name, text: '' }));
  assert.deepEqual(includeForwards([{ name: 'k.cl', text }, ...headers]), {
    'inc/util.h': '#include "/util.h"\n',
    '../Types.H': '#include "/types.h"\n',
  });
});

test("a file's ending follows pasted text, and not a comment or an edit", () => {
  const ir = { name: 'k.ll', text: 'define spir_kernel void @k() {\n}' };
  assert.equal(
    nameAfterEdit(ir, 'kernel\n__attribute__((reqd_work_group_size(1, 1, 1)))\nvoid k() {}'),
    'k.cl',
  );
  assert.equal(nameAfterEdit(ir, `; the kernel void k\n${ir.text}`), 'k.ll');
  assert.equal(nameAfterEdit({ name: 'k.clcpp', text: '' }, 'kernel void k() {}'), 'k.clcpp');
});
