// Jobs past a limit, run by a process that has too little memory and time to attempt them.

import '../support/dawn.js';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/support/shell.js';
import { scratchFolder, spawn } from '../support/process.js';

const ir = `target triple = "spir"
define spir_kernel void @k() {
  ret void
}
define spir_kernel void @wide(ptr addrspace(1) %out, ptr byval([8000 x i32]) %table) {
  %place = getelementptr i32, ptr %table, i32 7999
  %value = load i32, ptr %place
  store i32 %value, ptr addrspace(1) %out
  ret void
}`;

function runCapped(job) {
  const cwd = scratchFolder({
    'k.ll': ir,
    'job.json': JSON.stringify({ source: 'k.ll', launches: [], ...job }),
  });
  const caps = [`--data=${2 ** 30}`, '--cpu=10', '--core=0'];
  return spawn('prlimit', [...caps, process.execPath, join(root, 'dist/cli/main.js'), 'run', 'job.json'], {
    cwd,
  });
}

const ramp = (length) => ({ type: 'u8', length, fill: { kind: 'ramp' } });
const narrowImage = { kind: '2d', size: [1, 2 ** 29], order: 'R', channelType: 'UNORM_INT8' };
const wideArgs = [{ buffer: 'out' }, { u32: Array(8000).fill(0) }];

for (const [what, job, message] of [
  [
    'a buffer of 1 TiB',
    { buffers: { x: ramp(2 ** 40) } },
    /take 1099511627776 bytes, but the limit is 1073741824/,
  ],
  [
    'a pair of buffers that is too large together',
    { buffers: { x: ramp(2 ** 30), y: ramp(1) } },
    /take 1073741825 bytes/,
  ],
  ['an image that its padding makes too large', { images: { x: narrowImage } }, /take 2147483648 bytes/],
  [
    'a launch of 2^96 work-items',
    { launches: [{ kernel: 'k', global: Array(3).fill(2 ** 32 - 1), local: [1, 1, 1] }] },
    /needs \d{15} dispatches, but the limit is 131072/,
  ],
  [
    'a launch whose dispatches would take gigabytes of arguments',
    {
      buffers: { out: ramp(4) },
      launches: [{ kernel: 'wide', global: [2 ** 32 - 1], local: [1], args: wideArgs }],
    },
    /needs 65537 dispatches, but with arguments of this size the limit is \d{4}\./,
  ],
]) {
  test(`${what} is refused`, () => {
    const { status, stderr } = runCapped(job);
    assert.match(stderr, message);
    assert.equal(status, 1);
  });
}

test('the cap lets a small job through, and stops a large one that is within the limits', () => {
  assert.equal(runCapped({ buffers: { x: ramp(3) } }).stdout, 'x: 0 1 2\n');
  assert.notEqual(runCapped({ buffers: { x: ramp(2 ** 30) } }).status, 0);
});
