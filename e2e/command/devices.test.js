// `kernport run` with `--device` and `--sanitize`, on a machine where WebGPU has no driver.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scratchFolder, spawn } from '../support/process.js';
import { npm } from './hosts.js';

const job = (source, global) =>
  JSON.stringify({
    source,
    flags: ['-O3'],
    buffers: { out: { type: 'i32', length: 2 } },
    launches: [{ kernel: 'k', global: [global], args: [{ buffer: 'out' }] }],
  });
const cwd = scratchFolder({
  'k.cl': '\ufeffkernel void k(global int *out) {\r\n\tout[get_global_id(0)] = 7;\r\n}\r\n',
  'k.ll':
    'define spir_kernel void @k(ptr addrspace(1) %out) {\n  store i32 1, ptr addrspace(1) null\n  ret void\n}',
  'right.json': job('k.cl', 2),
  'wrong.json': job('k.cl', 4),
  'ir.json': job('k.ll', 1),
});
const run = (args) =>
  spawn(npm, ['run', ...args.split(' ')], { cwd, env: { VK_ICD_FILENAMES: 'none.json' } });

test('`run` takes the CPU when it is told to, and says so when it must', () => {
  const { status, stdout, stderr } = run('right.json --device cpu');
  assert.deepEqual([status, stdout, stderr], [0, 'out: 7 7\n', '']);
  const fallen = run('right.json');
  assert.equal(fallen.stdout, 'out: 7 7\n');
  assert.match(fallen.stderr, /^kernport: running on the CPU\. WebGPU has no adapter/m);
  assert.equal(run('right.json --device=webgpu').status, 1);
});

test('`--sanitize` prints findings as errors, and fails only if there are any', () => {
  const { status, stderr } = run('wrong.json --sanitize');
  assert.equal(status, 1);
  assert.equal(
    stderr,
    'k.cl:2:24: error: work-item 2 writes `out[2]`, but `out` has 2 elements (8 bytes) [out-of-bounds, 2 times]\n' +
      `    2 | \tout[get_global_id(0)] = 7;\n      | \t${' '.repeat(22)}^\n`,
  );
  const right = run('--json --sanitize right.json');
  assert.deepEqual([right.status, JSON.parse(right.stdout).findings], [0, []]);
  const ir = run('ir.json --sanitize --json');
  assert.match(ir.stderr, /^k\.ll:2:3: error: work-item 0 writes through a null pointer/m);
  assert.equal(JSON.parse(ir.stdout).findings[0].kind, 'out-of-bounds');
});

test('a wrong choice of device is a usage error', () => {
  for (const flags of ['--device=gpu', '--device', '--sanitize --device=webgpu', '--fast']) {
    assert.equal(run(`right.json ${flags}`).status, 2, flags);
  }
});
