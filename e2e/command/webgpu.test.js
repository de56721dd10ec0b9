import '../support/dawn.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { awkwardIr, awkwardJob, awkwardResults } from '../support/names.js';
import { scratchFolder, spawn, succeed } from '../support/process.js';
import { npm } from './hosts.js';

test('`run` spells results as a job does', () => {
  const buffers = {
    f: { type: 'f32', data: [0.1, 'inf', '-0', 'nan'] },
    l: { type: 'u64', data: ['18446744073709551614'] },
    h: { type: 'f16', data: [-1.5] },
  };
  const launches = [{ kernel: 'k', global: [1], args: [{ buffer: 'l' }] }];
  const cwd = scratchFolder({
    'jobs/job.json': `\uFEFF${JSON.stringify({ source: '../k.cl', flags: ['-DSTEP=1'], buffers, launches })}`,
    'k.cl': 'kernel void k(global ulong *l) { *l += STEP; printf("step %d", STEP); }',
  });
  assert.equal(
    succeed(npm, ['run', 'jobs/job.json'], { cwd }),
    'step 1\nf: 0.1 inf -0 nan\nl: 18446744073709551615\nh: -1.5\n',
  );
  assert.deepEqual(JSON.parse(succeed(npm, ['run', 'jobs/job.json', '--json'], { cwd })), {
    buffers: { f: buffers.f.data, l: ['18446744073709551615'], h: [-1.5] },
    images: {},
    stdout: 'step 1',
  });
});

test('`run` takes and prints structs by field', () => {
  const job = {
    source: 'k.cl',
    structBuffers: { all: { type: 'S', length: 1 } },
    launches: [
      { kernel: 'k', global: [1], args: [{ buffer: 'all' }, { struct: { f: [0.1, 'inf'], l: 7 } }] },
    ],
  };
  const cwd = scratchFolder({
    'k.cl': 'typedef struct { float2 f; long l; } S; kernel void k(global S *all, S one) { *all = one; }',
    'job.json': JSON.stringify(job),
  });
  assert.equal(succeed(npm, ['run', 'job.json'], { cwd }), 'all[0]: {"f":[0.1,"inf"],"l":"7"}\n');
});

test('`run` names what is wrong with a job', () => {
  const cwd = scratchFolder({
    'wide.json': Buffer.from('\uFEFF{}', 'utf16le'),
    'cut.json': '{',
    'odd.json': '{ "source": "k.cl", "launches": 3 }',
  });
  assert.match(spawn(npm, ['run', 'cut.json'], { cwd }).stderr, /^kernport: error: `cut.json` is not a job/);
  assert.match(spawn(npm, ['run', 'wide.json'], { cwd }).stderr, /`wide.json` is UTF-16/);
  const { status, stderr } = spawn(npm, ['run', 'odd.json'], { cwd });
  assert.equal(status, 1);
  assert.match(stderr, /launches/);
});

test('`run` takes any name for a kernel, an argument and a buffer', () => {
  const cwd = scratchFolder({
    'k.ll': awkwardIr,
    'job.json': JSON.stringify({ source: 'k.ll', ...awkwardJob }),
  });
  assert.deepEqual(JSON.parse(succeed(npm, ['run', 'job.json', '--json'], { cwd })).buffers, awkwardResults);
  const lines = succeed(npm, ['run', 'job.json'], { cwd }).trimEnd().split('\n');
  const read = (line) => {
    const [, name, value] = /^(.*): (\d+)$/s.exec(line);
    return [name.startsWith('"') ? JSON.parse(name) : name, [Number(value)]];
  };
  assert.deepEqual(Object.fromEntries(lines.map(read)), awkwardResults);
});

test('`run` says when printed output was lost', () => {
  const cwd = scratchFolder({
    'k.cl': 'kernel void k() { for (int i = 0; i < 9000; i++) printf("%.0v16ld", (long16)0); }',
    'job.json': JSON.stringify({ source: 'k.cl', launches: [{ kernel: 'k', global: [1] }] }),
  });
  assert.match(spawn(npm, ['run', 'job.json'], { cwd }).stderr, /^kernport: warning: Kernel `k` printed/m);
});

test('`check` reports each file, and groups the failures by cause', () => {
  const callsMissing = 'int missing(void); kernel void k(global int *out) { *out = missing(); }';
  const cwd = scratchFolder({
    'a/good.cl': '#include <n.h>\n#include <o.h>\nkernel void k(global int *out) { *out = N + M + O + P; }',
    'a/compile_flags.txt': '-Iinclude\r\n-isystem../system\r\n--include=../p.h\r\n',
    'system/o.h': '#define O 1',
    'p.h': '#define P 1',
    'a/include/n.h': '#define N 1',
    'b/one.cl': callsMissing,
    'b/two.cl': `\n${callsMissing}`,
    'b/typo.cl': 'kernel void k(global int *out) { *out = nope; }',
  });
  const { status, stdout } = spawn(npm, ['check', '.', '-DM=2'], { cwd });
  assert.equal(status, 1);
  assert.match(stdout, /^ok {6}a\/good\.cl\nFAILED {2}b\/one\.cl\n +SPIR-V: b\/one\.cl:1:60: /);
  assert.match(stdout, /^2 × SPIR-V: .*`missing`.*\n {4}b\/one\.cl\n {4}b\/two\.cl\n/m);
  assert.match(stdout, /^1 × clang: use of undeclared identifier '…'\n {4}b\/typo\.cl\n/m);
  assert.match(stdout, /^1 of 3 files .* \(33\.3%\)\. Clang rejects 1 more\.$/m);
  assert.deepEqual(JSON.parse(succeed(npm, ['check', 'a', '-DM=2', '--json'], { cwd })), [
    { path: 'a/good.cl', failures: [] },
  ]);
});
