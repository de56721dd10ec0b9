// Apps that ship WGSL, and fetch the compiler only for a launch that was not foreseen.

import '../support/dawn.js';
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { tool } from '../../scripts/support/shell.js';
import { launchChromium, serve } from '../support/browser.js';
import { watchDownloads } from '../support/downloads.js';
import { succeed, writeFiles } from '../support/process.js';
import { importFrom, installTarball } from './install.js';

const app = installTarball(['@yowasp/clang', 'webgpu']);
const { kernport } = await importFrom(app, 'kernport/plugin');
const browser = await launchChromium();
after(() => browser.close());

const main = (runtime, kernels) => `
  import { connect } from '${runtime}';
  import kernels from '${kernels}';
  const device = await connect();
  const program = await device.program(kernels);
  const [x, y] = [device.buffer('f32', [1, 2, 3]), device.buffer('f32', 3)];
  const step = { scale: 2 };
  globalThis.foreseen = async () => {
    await program.launch('add', { global: 3, args: { y, x, step } });
    await program.launch('add', { global: 2, offset: 1, args: { y, x, step } });
    return String(await y.read());
  };
  // What comes after the launch that waits for the compiler must wait too.
  globalThis.aliased = async () => {
    const launch = program.launch('add', { global: 3, args: { y, x: y, step } });
    device.copy(y, x);
    y.write([0], { origin: 0 });
    return String(await Promise.all([x.read(), y.read(), launch.then(() => 'done')]));
  };`;
const html = (script) => `<link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;
writeFiles(app, {
  'add.cl': `typedef struct { float scale; } Step;
    kernel void add(global float *y, global const float *x, Step step) {
      y[get_global_id(0)] += step.scale * x[get_global_id(0)] + BIAS + MORE;
    }`,
  'main.js': main('kernport/webgpu', './add.cl?-DBIAS=(4%2B5)&kernport'),
  'index.html': html('./main.js'),
});
const options = { precompile: true, flags: (path) => (path.endsWith('add.cl') ? ['-DMORE=1'] : []) };
const expected = { foreseen: '12,28,32', aliased: '46,94,106,0,94,106,done' };

async function open(t, url) {
  const page = await browser.newPage();
  t.after(() => page.close());
  const downloads = watchDownloads(page);
  await page.goto(url);
  await page.waitForFunction(() => globalThis.aliased);
  assert.equal(await page.evaluate(() => foreseen()), expected.foreseen);
  assert.ok(!downloads.hasCompiler());
  const size = await downloads.gzippedSize();
  assert.equal(await page.evaluate(() => aliased()), expected.aliased);
  return size;
}

/** Returns what the page fetched before it needed the compiler, in bytes with gzip. */
async function runFolder(t, folder, page = '') {
  const server = await serve(join(app, folder));
  t.after(server.close);
  return open(t, server.url + page);
}

function assertSmall(size) {
  assert.ok(size <= 35_000, `${size} bytes`);
}

test('from Vite, built and served', async (t) => {
  const settings = { root: app, logLevel: 'silent', plugins: [kernport.vite(options)] };
  await vite.build({ ...settings, build: { outDir: 'by-vite' } });
  assertSmall(await runFolder(t, 'by-vite'));
  const server = await vite.createServer({ ...settings, server: { host: '127.0.0.1', port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await open(t, server.resolvedUrls.local[0]);
});

test('from webpack', async (t) => {
  const output = { path: join(app, 'by-webpack'), publicPath: './' };
  const plugins = [kernport.webpack(options)];
  const settings = { mode: 'production', context: app, entry: './main.js', performance: false };
  const stats = await promisify(webpack)({ ...settings, output, plugins, optimization: { minimize: false } });
  assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString());
  writeFiles(app, { 'by-webpack/index.html': html('main.js') });
  await runFolder(t, 'by-webpack');
});

test('from esbuild', async (t) => {
  const plugins = [kernport.esbuild(options)];
  const settings = { absWorkingDir: app, bundle: true, splitting: true, minify: true, format: 'esm' };
  await esbuild.build({ ...settings, plugins, entryPoints: ['main.js'], outdir: 'by-esbuild' });
  writeFiles(app, { 'by-esbuild/index.html': html('main.js') });
  assertSmall(await runFolder(t, 'by-esbuild'));
});

test('from the command, with no bundler, and with types', async (t) => {
  const command = join(app, 'node_modules/.bin/kernport');
  mkdirSync(join(app, 'plain'));
  succeed(command, ['precompile', 'add.cl', '-DBIAS=9', '-DMORE=1', '-o', 'plain/add.js'], { cwd: app });
  const written = readFileSync(join(app, 'plain/add.js'), 'utf8');
  assert.ok(!(written + readFileSync(join(app, 'plain/add.ir.js'))).includes('kernport test'));
  writeFiles(app, {
    'plain/main.js': main('../node_modules/kernport/dist/webgpu.min.js', './add.js'),
    'plain/index.html': html('main.js'),
    // The WGSL of another release is not used, whatever it is.
    'plain/old.js': written
      .replace(/"release":"[^"]*"/, '"release":"0.0.0"')
      .replaceAll('@compute', 'nonsense'),
    'plain/node.js': `${main('kernport/webgpu', './old.js')} console.log(await foreseen()); device.destroy();`,
    'plain/typed.ts': `
      import { connect, type Program } from 'kernport/webgpu';
      import kernels, { type Kernels } from './add.js';
      const device = await connect();
      const program = await device.program(kernels);
      const [step] = await device.buffer(program.struct('Step'), [{ scale: 1 }]).read();
      await program.launch('add', { global: step.scale, args: [null, null, step] });
      await device.loadJob({ launches: [] }, program).run(program);
      export const annotated: Program<Kernels> = program;
      await device.program([kernels, 'more IR']);
      // @ts-expect-error
      program.launch('add', { global: 1, args: [null, null, { scale: '1' }] });
      // @ts-expect-error
      device.buffer(program.struct('Step'), [{ size: 1 }]);
      // @ts-expect-error
      program.struct('Stop');`,
  });
  assertSmall(await runFolder(t, '.', 'plain/index.html'));
  assert.equal(succeed('node', ['plain/node.js'], { cwd: app }), `${expected.foreseen}\n`);
  succeed(tool('tsc'), ['--strict', '--noEmit', '--module', 'preserve', 'plain/typed.ts'], { cwd: app });
});
