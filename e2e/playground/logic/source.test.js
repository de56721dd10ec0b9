import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playground } from '../modules.js';

const { flagsOf, hasMain, includeForwards, nameAfterEdit, programSources } = playground;
const sorted = (options, flags = '', name = 'k.cl') =>
  flagsOf({ files: [{ name, text: '' }], flags, options });

test("clang's share of Kernport's flags reaches clang", () => {
  const { clang, options } = sorted('-DN=777 --cl-std CL2.0 -D "M=a b" -pod-ubo -max-ubo-size 4096', '-O0');
  assert.deepEqual(clang, ['-cl-std=CL2.0', '-D__OPENCL_VERSION__=200', '-DN=777', '-DM=a b', '-O0']);
  const { podPlacement, maxUniformBufferSize, nonUniformGroups } = options;
  assert.deepEqual([podPlacement, maxUniformBufferSize, nonUniformGroups], ['uniformBuffer', 4096, true]);
  assert.deepEqual(sorted(' ', '-DA'), { clang: ['-DA'], options: {}, problems: [] });
  // clspv's default standard applies only if it is asked for.
  assert.deepEqual([sorted('-pod-ubo').clang, sorted('-cl-std cl1.2').clang], [[], ['-cl-std=CL1.2']]);
});

test('a command line works in either field, without its files', () => {
  const line = '$ ./bin/clspv "my k.cl" \\ -o out.spv -I inc --descriptormap=map.csv -pod-ubo';
  const implied = ['-cl-std=CL1.2', '-D__OPENCL_VERSION__=120', '-DVULKAN=100', '-D__IMAGE_SUPPORT__'];
  for (const { clang, options, problems } of [sorted(line), sorted('', line)]) {
    assert.deepEqual([clang, options.podPlacement, problems], [[...implied, '-Iinc'], 'uniformBuffer', []]);
  }
});

test('a flag that is wrong, or can have no effect, says so', () => {
  const said = (...given) => sorted(...given).problems.map((it) => `${it.severity}: ${it.message}`);
  assert.match(String(said('-pod-uob')), /^error: unknown flag `-pod-uob`/);
  assert.match(String(said('pod-ubo')), /^error: `pod-ubo` is not a flag/);
  assert.match(String(said('-x ir')), /^warning: -x has no effect/);
  assert.match(String(said('-DN=1', '', 'k.ll')), /^warning: -DN=1 has no effect/);
});

test('a whole program is known by its main, and compiles no file that it includes', () => {
  const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));
  const files = filesOf({
    'k.cu': '#include "more.cu"',
    'more.cu': '',
    'a.h': '',
    'main.cpp': 'int\nmain() {}',
  });
  assert.ok(hasMain(files));
  assert.deepEqual(programSources(files), ['k.cu', 'main.cpp']);
  assert.ok(!hasMain(filesOf({ 'k.cu': '// int main()\n/* int main() */ char *s = "int main()";' })));
  assert.ok(!hasMain(filesOf({ 'k.cl': 'int main() {}' })));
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
  assert.equal(nameAfterEdit(ir, '#include <hip/hip_runtime.h>\n__global__ void k() {}'), 'k.hip');
});
