// Whole programs, in Node and in Chromium. Each is built once, since that takes most of the time.

import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { connect } from 'kernport/cpu';
import { buildProgram, runProgram } from 'kernport/cuda';
import { root } from '../../scripts/support/shell.js';
import { launchChromium, serve } from '../support/browser.js';
import { scratchFolder, spawn } from '../support/process.js';
import { collect, devices, filesIn } from './support.js';

const browser = await launchChromium();
const server = await serve(root);
after(() => browser.close().then(server.close));
const page = await browser.newPage();
await page.goto(server.url);

/** As `collect`, in a page with no shared memory. With `stops`, the first output stops the program. */
function collectInPage(executable, options = {}) {
  return page.evaluate(
    async ([executable, { stops, ...options }]) => {
      const { runProgram } = await import('./dist/cuda/index.js');
      globalThis.device ??= await (await import('./dist/webgpu/index.js')).connect();
      const stopper = new AbortController();
      const printed = { stdout: '', stderr: '' };
      const onOutput = ({ stream, text }) => {
        printed[stream] += text;
        if (stops) stopper.abort();
      };
      const run = runProgram(executable, globalThis.device, { ...options, onOutput, signal: stopper.signal });
      return { ...(await run.catch(({ name }) => ({ error: name }))), ...printed };
    },
    [executable, options],
  );
}

const everywhere = (executable, options) =>
  Promise.all([
    ...Object.values(devices).map((device) => collect(executable, device, options)),
    collectInPage(executable, options),
  ]);

const own = filesIn('cuda/programs');
const system = await buildProgram(own, { sources: ['system.cu', 'copy_file.c'] });
const files = {
  ...filesIn('cases/cuda/programs'),
  ...own,
  'api.out': 'done\n',
  'intrinsics.out': '-5 4 1099511627776 A   2.2\ndone\n',
};
for (const source of Object.keys(files).filter((name) => /\.(cu|hip)$/.test(name) && name !== 'system.cu')) {
  test(`${source} prints what it should on WebGPU, on the CPU and in Chromium`, async () => {
    const stdout = files[source.replace(/\w+$/, 'out')];
    for (const result of await everywhere(await buildProgram(files, { sources: [source] }))) {
      assert.deepEqual(result, { status: 0, files: {}, stdout, stderr: '' });
    }
  });
}

test('a program has arguments, three streams and a status', async () => {
  for (const result of await everywhere(system, { args: ['echo', 'größer ✓'], stdin: 'typed\n' })) {
    const stdout = 'größer ✓ typed\nfrom the device: thread 0\n';
    assert.deepEqual(result, { status: 7, files: {}, stdout, stderr: 'to stderr\n' });
  }
});

test('it reads and writes files in memory', async () => {
  const options = { args: ['copy', 'data/in.txt', 'out.txt'], files: { 'data/in.txt': 'abc' } };
  for (const { files } of await everywhere(system, options)) {
    assert.equal(new TextDecoder().decode(files['out.txt']), 'bc');
  }
});

test('on disk it reaches its working folder, and nothing else', async () => {
  const parent = scratchFolder({ secret: 'no', 'work/in': 'abc', 'work/out': '>' });
  const folder = join(parent, 'work');
  symlinkSync('../secret', join(folder, 'link'));
  symlinkSync('../new', join(folder, 'dangling'));
  const copy = async (...paths) =>
    (await collect(system, devices.cpu, { folder, args: ['copy', ...paths] })).status;
  assert.equal(await copy('in', join(folder, 'out')), 0);
  assert.equal(readFileSync(join(folder, 'out'), 'utf8'), '>bc');
  for (const outside of ['../secret', join(parent, 'secret'), 'link', 'dangling']) {
    assert.deepEqual([await copy(outside, 'out'), await copy('in', outside)], [1, 1], outside);
  }
  assert.equal(readFileSync(join(parent, 'secret'), 'utf8'), 'no');
});

const outcomes = {
  catch: [0, /^unwound\ncaught\ncudaSuccess\n$/, /^$/],
  assert: [
    0,
    /^thread 0\ncudaErrorAssert\n$/,
    /^system.cu:9: .*thread: \[1,0,0\] Assertion `threadIdx.x < limit` failed/,
  ],
  stray: [0, /^cudaErrorIllegalAddress\n$/, /kernel `greet`: `data` points to no memory of the device/],
  huge: [0, /^cudaErrorMemoryAllocation\n$/, /cannot allocate 3221225472 bytes/],
  throw: [134, /^unwound\n$/, /nothing caught an exception: no one listens/],
  null: [139, /^$/, /followed a null pointer at system.cu:18:\d+\n +in poke\(int\*\)\n +in main\n$/],
  'device pointer': [139, /^$/, /outside its memory, such as a device pointer.*\n +in poke/],
  descend: [139, /^$/, /stack.*\n +in descend/],
  thread: [139, /^$/, /it started a thread/],
  abort: [134, /^$/, /it called `abort`/],
};
for (const [mode, [status, stdout, stderr]] of Object.entries(outcomes)) {
  test(`it tells what happened: ${mode}`, async () => {
    for (const result of await everywhere(system, { args: [mode] })) {
      assert.match(result.stderr, stderr);
      assert.match(result.stdout, stdout);
      assert.equal(result.status, status);
    }
  });
}

test('a kernel that cannot be compiled ends the run when it is launched', () =>
  assert.rejects(collect(system, devices.webgpu, { args: ['follow'] }), {
    name: 'CompileError',
    message: /^system.cu:12:\d+: this pointer comes from an integer or from memory.*, in function `follow`$/,
  }));

for (const mode of ['spin', 'flood']) {
  test(`output comes while the program runs, and a signal stops it: ${mode}`, async () => {
    const stopper = new AbortController();
    const options = { args: [mode], signal: stopper.signal, onOutput: () => stopper.abort() };
    await assert.rejects(runProgram(system, devices.cpu, options), { name: 'AbortError' });
    assert.equal((await collectInPage(system, { args: [mode], stops: true })).error, 'AbortError');
  });
}

test('the sanitizer watches its kernels', async (t) => {
  const device = await connect({ sanitize: true });
  t.after(() => device.destroy());
  const { findings } = await collect(system, device, { args: ['overrun'] });
  assert.deepEqual(
    findings.map(({ kind, source }) => [kind, source.file, source.line]),
    [['out-of-bounds', 'system.cu', 10]],
  );
});

test('the linker names what is missing', async () => {
  await assert.rejects(
    buildProgram({ 'a.c': 'int f(void); int main() { return f(); }' }),
    /a.c: undefined symbol: f/,
  );
  await assert.rejects(buildProgram({ 'a.c': 'int f;' }), /no `main`/);
});

test("the command takes nvcc's flags, and gives the program its streams and its status", () => {
  const cwd = scratchFolder({
    'main.cu': `\ufeff#include <cstdio>\r
      __device__ int twice(int);\r
      __global__ void k(int n) { printf("%d\\n", twice(n)); }\r
      int main(int, char **argv) { k<<<1, 1>>>(getchar() + atoi(argv[1])); return STATUS; }`,
    'twice.cu': '__device__ int twice(int n) { return 2 * n; }',
  });
  const args = 'run main.cu twice.cu -rdc=true -arch sm_60 -D STATUS=3 --device=cpu -- -5'.split(' ');
  const { status, stdout, stderr } = spawn(process.execPath, [join(root, 'dist/cli/main.js'), ...args], {
    cwd,
    input: 'A',
  });
  assert.deepEqual({ status, stdout, stderr }, { status: 3, stdout: '120\n', stderr: '' });
});
