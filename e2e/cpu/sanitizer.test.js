import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { clang } from 'kernport/clang';
import { connect } from 'kernport/cpu';
import { buildProgram, runProgram } from 'kernport/cuda';
import { irOf } from './support.js';

const device = await connect({ sanitize: true });
after(() => device.destroy());

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

async function findingsOf(program, kernel) {
  const args = [device.buffer('i32', 64), device.buffer('i32', [...Array(64).keys()]), { local: 128 }];
  return (await program.launch(kernel, { global: 64, local: 32, args })).findings;
}

const bugs = read('bugs.cl');
const buggy = await device.program(irOf(bugs, '-O0', '-g'));
let lastKernel;
for (const [index, text] of bugs.split('\n').entries()) {
  lastKernel = /kernel void (\w+)/.exec(text)?.[1] ?? lastKernel;
  const [, kind, count, message] = /; \/\/ ([a-z-]+)(?: (\d+): (.*))?$/.exec(text) ?? [];
  const kernel = lastKernel;
  if (!kind) continue;
  test(`${kernel} has its one finding`, async () => {
    const findings = await findingsOf(buggy, kernel);
    const places = findings.map((finding) => `${finding.kind} at ${finding.source.line}`);
    assert.deepEqual([...new Set(places)], [`${kind} at ${index + 1}`], JSON.stringify(findings));
    const [first] = findings;
    if (message)
      assert.deepEqual(
        [first.message, first.count],
        [message.replace('LINE', first.other?.source.line), Number(count)],
      );
  });
}

for (const level of ['-O0', '-O2']) {
  test(`correct kernels have no finding at ${level}`, async () => {
    const program = await device.program(irOf(read('no-bugs.cl'), level, '-g'));
    const messages = [];
    for (const { name } of program.kernels) {
      for (const { message, source } of await findingsOf(program, name))
        messages.push(`${name}:${source?.line}: ${message}`);
    }
    assert.ok(program.kernels.length > 10);
    assert.deepEqual(messages, []);
  });
}

test('a CUDA program needs no flag for its findings', async () => {
  const source = read('bugs.cu');
  const { findings } = await runProgram(await buildProgram({ 'bugs.cu': source }), device);
  const expected = source.split('\n').flatMap((text, index) => {
    const [, kind, message] = /; \/\/ ([a-z-]+)(?:: (.*))?$/.exec(text) ?? [];
    return kind ? [[index + 1, kind, message]] : [];
  });
  assert.deepEqual(
    findings.map(({ source, kind, message }, index) => [source.line, kind, expected[index]?.[2] && message]),
    expected,
  );
});

const shift = `kernel void shift(global int *to, global const int *from) {
  size_t at = get_global_id(1) * 8 + get_global_id(0);
  to[at] = from[at + 1] + 1;
}`;

test('a finding names both work-items by all their ids, and a buffer that is passed twice races', async () => {
  const program = await device.program(irOf(shift, '-O0', '-g'));
  const data = device.buffer('i32', 64);
  const range = { global: [3, 1], local: [2, 1], offset: [4, 5] };
  const { findings } = await program.launch('shift', { ...range, args: [data, data] });
  const [{ ir, other, ...finding }] = findings;
  assert.deepEqual(finding, {
    kind: 'race',
    message:
      'work-item (5, 5) writes `to[45]`, which work-item (4, 5) read through `from` at line 3, with no barrier between them',
    source: { file: '<stdin>', line: 3, column: 10 },
    workItem: { global: [5, 5], local: [1, 0], group: [0, 0] },
    kernel: 'shift',
    variable: 'to',
    // The second is with the last group, which is smaller.
    count: 2,
  });
  assert.match(ir.text, /store i32/);
  assert.deepEqual([other.source.column, other.workItem.global], [12, [4, 5]]);
  const apart = await program.launch('shift', { ...range, args: [data, device.buffer('i32', 64)] });
  assert.deepEqual(apart.findings, []);
});

test("a sub-buffer's end is its bound, and a null argument is named", async () => {
  const program = await device.program(irOf(shift, '-O0', '-g'));
  const [to, from] = [device.buffer('i32', 8), device.buffer('i32', 8)];
  const messages = async (...args) =>
    (await program.launch('shift', { global: 4, args })).findings.map((it) => it.message);
  assert.deepEqual(await messages(to.subarray(1, 4), from), [
    'work-item 3 writes `to[3]`, but `to` has 3 elements (12 bytes)',
  ]);
  assert.deepEqual(await messages(to, null), [
    'work-item 0 reads through a null pointer, at byte 4; the launch gives null for `from`',
  ]);
});

const overrun = (launches) => ({
  buffers: { to: { type: 'i32', length: 4 }, from: { type: 'i32', length: 4 } },
  launches: Array(launches).fill({
    kernel: 'shift',
    global: [4],
    args: [{ buffer: 'to' }, { buffer: 'from' }],
  }),
});

test("a job's launches give a finding once, with the count of all", async () => {
  const { findings } = await device.runJob(irOf(shift, '-g'), overrun(3));
  assert.deepEqual(
    findings.map(({ kind, source, count }) => [kind, source.line, count]),
    [['out-of-bounds', 3, 3]],
  );
});

test('IR without debug information gives its own line, and says what would give more', async () => {
  const { findings, warnings } = await device.runJob(irOf(shift), overrun(1));
  assert.equal(findings[0].source, undefined);
  assert.match(findings[0].ir.text, /load i32/);
  assert.match(warnings.join(), /-O0 -g/);
});

test('what kernport/clang has optimized is sanitized from its source', async () => {
  const source = 'kernel void k(global int *out) {\r\n\tint never;\r\n\t*out = never;\r\n}';
  for (const output of ['text', 'bitcode']) {
    const program = await device.program(await clang(source, { filename: 'mine.cl', output }));
    const { findings } = await program.launch('k', { global: 1, args: [device.buffer('i32', 1)] });
    assert.deepEqual(
      findings.map((it) => [it.kind, it.source.file, it.source.line]),
      [['uninitialized', 'mine.cl', 3]],
    );
  }
});

test('an image has bounds and races in texels', async () => {
  const source = `kernel void k(write_only image2d_t picture) {
    write_imagef(picture, (int2)(get_global_id(0) / 2, 1), (float4)(get_global_id(0) % 2));
  }`;
  const program = await device.program(irOf(source, '-O0', '-g'));
  const { findings } = await program.launch('k', { global: 7, args: [device.image({ size: [3, 2] })] });
  assert.deepEqual(
    findings.map(({ message }) => message),
    [
      'work-item 1 writes texel (0, 1) of `picture`, which work-item 0 wrote at line 2, with no barrier between them',
      'work-item 6 writes the image `picture` at x = 3, but its size is 3×2',
    ],
  );
});

test('unset bits pass through a function that stays one', async () => {
  const steps = 'x = x * 3 + table[x & 3];'.repeat(200);
  const source = `int long_way(int x, int spare, global const int *table) { ${steps} return spare; }
    kernel void k(global int *out) {
      int never;
      out[4] = long_way(1, 2, out) + long_way(2, 3, out);
      out[5] = long_way(3, never, out);
    }`;
  const program = await device.program(irOf(source, '-O0', '-g'));
  const { findings } = await program.launch('k', { global: 1, args: [device.buffer('i32', 6)] });
  assert.deepEqual(
    findings.map((it) => [it.kind, it.source.line, it.variable]),
    [['uninitialized', 5, 'never']],
  );
});

test('a launch past the limit of shadow memory is refused, and the device goes on', async () => {
  const source = 'kernel void k(global char *out) { out[get_global_id(0) * 4096] = 1; }';
  const program = await device.program(irOf(source));
  const out = device.buffer('u8', 160 << 20);
  await assert.rejects(
    program.launch('k', { global: 40960, args: [out] }),
    /limit of 1 GiB of shadow memory/,
  );
  assert.deepEqual((await program.launch('k', { global: 2, args: [out] })).findings, []);
  out.destroy();
});
