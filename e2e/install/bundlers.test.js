import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { root, tool } from '../../scripts/support/shell.js';
import { launchChromium, serve } from '../support/browser.js';
import { succeed, writeFiles } from '../support/process.js';
import { importFrom, installTarball } from './install.js';

const app = installTarball(['@yowasp/clang']);
const isSource = (path) => !/node_modules|dist|package(-lock)?\.json$/.test(path.slice(root.length));
cpSync(join(root, 'examples/app'), app, { recursive: true, filter: isSource });
const { kernport } = await importFrom(app, 'kernport/plugin');

const browser = await launchChromium();
after(() => browser.close());

const result = '12.5 25 37.5 50';
const viteSettings = { root: app, logLevel: 'silent' };

async function open(t, url) {
  const page = await browser.newPage();
  t.after(() => page.close());
  const failed = new Promise((_, reject) => page.on('pageerror', reject));
  failed.catch(() => {});
  await page.goto(url);
  return { page, shows: (text) => Promise.race([failed, page.getByText(text, { exact: true }).waitFor()]) };
}

async function runBuild(t, name, copiesOfWasm) {
  const folder = join(app, name);
  const files = readdirSync(folder, { recursive: true });
  assert.equal(files.filter((path) => path.endsWith('.wasm')).length, copiesOfWasm);
  for (const path of files.filter((path) => path.endsWith('.js'))) {
    assert.doesNotMatch(readFileSync(join(folder, path), 'utf8'), /yowasp-llvm|\/\.disk\//);
  }
  if (!files.includes('index.html')) cpSync(join(app, 'index.html'), join(folder, 'index.html'));
  const server = await serve(folder, '/under/');
  t.after(server.close);
  await (await open(t, server.url)).shows(result);
}

test('the example runs from a Vite build', async (t) => {
  await vite.build({ ...viteSettings, base: './', build: { outDir: 'by-vite' } });
  await runBuild(t, 'by-vite', 1);
});

test('the example runs from a webpack build', async (t) => {
  const { default: config } = await import(pathToFileURL(join(app, 'webpack.config.js')));
  const output = { path: join(app, 'by-webpack'), publicPath: './' };
  const stats = await promisify(webpack)({ ...config, context: app, output, performance: false });
  assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString());
  await runBuild(t, 'by-webpack', 1);
});

test('the example runs from an esbuild build, which inlines the wasm', async (t) => {
  const settings = { absWorkingDir: app, bundle: true, format: 'esm', plugins: [kernport.esbuild()] };
  const { warnings } = await esbuild.build({ ...settings, entryPoints: ['main.js'], outdir: 'by-esbuild' });
  assert.deepEqual(warnings, []);
  await runBuild(t, 'by-esbuild', 0);
});

test('the example runs on the CPU from a build, and only then has its code', async (t) => {
  const main = readFileSync(join(app, 'main.js'), 'utf8');
  writeFiles(app, { 'cpu/main.js': main.replace('/webgpu', '/cpu').replace('./saxpy', '../saxpy') });
  const settings = { absWorkingDir: app, bundle: true, minify: true, format: 'esm' };
  const build = async (entry, outdir) => {
    await esbuild.build({ ...settings, plugins: [kernport.esbuild()], entryPoints: [entry], outdir });
    return readFileSync(join(app, outdir, 'main.js'), 'utf8').includes('The CPU device failed');
  };
  assert.deepEqual([await build('cpu/main.js', 'on-cpu'), await build('main.js', 'on-gpu')], [true, false]);
  await runBuild(t, 'on-cpu', 0);
});

test("Vite's server follows an edited header, and shows an error at its line", async (t) => {
  const header = readFileSync(join(app, 'axpy.h'), 'utf8');
  const server = await vite.createServer({ ...viteSettings, server: { host: '127.0.0.1', port: 0 } });
  t.after(() => server.close().then(() => writeFiles(app, { 'axpy.h': header })));
  await server.listen();
  const { page, shows } = await open(t, server.resolvedUrls.local[0]);
  await shows(result);

  writeFiles(app, { 'axpy.h': header.replace('+ y', '- y') });
  await shows('-7.5 -15 -22.5 -30');
  writeFiles(app, { 'axpy.h': `\n${header.replace('+ y', '+ z')}` });
  const overlay = page.locator('vite-error-overlay');
  assert.match(await overlay.locator('.message-body').textContent(), /undeclared identifier 'z'/);
  assert.match(await overlay.locator('.file').textContent(), /axpy\.h:2:/);
  writeFiles(app, { 'axpy.h': header });
  await shows(result);
});

test("the runtime works in a worker of Vite's default format, which cannot be split", async (t) => {
  const main = readFileSync(join(app, 'main.js'), 'utf8').replace(/document.*append/, 'postMessage');
  const [imports, ...body] = main.split('\n\n');
  writeFiles(app, {
    'in-worker.js': `${imports}\n(async () => { ${body.join('\n')} })();`,
    'threaded/index.html': `<script type="module">
      const worker = new Worker(new URL('../in-worker.js', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => document.body.append(data);
    </script>`,
  });
  const worker = { plugins: () => [kernport.vite()] };
  await vite.build({ ...viteSettings, root: join(app, 'threaded'), base: './', worker });
  await runBuild(t, 'threaded/dist', 1);
});

test('a plain script and a worker load it with no bundler', async (t) => {
  const ir = JSON.stringify('target triple = "spir"\ndefine spir_kernel void @k() {\n  ret void\n}');
  writeFiles(app, {
    'plain/name.js': `import { init, compile } from '../node_modules/kernport/dist/index.js';
      export const name = () => init().then(() => compile(${ir}).descriptorMap.kernels[0].name);`,
    'plain/worker.js': "import { name } from './name.js'; postMessage(await name());",
    'plain/index.html': `<script type="module">
      import { name } from './name.js';
      const worker = new Worker('worker.js', { type: 'module' });
      worker.onmessage = async ({ data }) => document.body.append(\`page \${await name()}, worker \${data}\`);
    </script>`,
  });
  const server = await serve(app);
  t.after(server.close);
  await (await open(t, `${server.url}plain/index.html`)).shows('page k, worker k');
});

test('IR and bitcode are imported as they are', async () => {
  const clang = (...flags) =>
    succeed('clang-22', ['--target=spir', '-emit-llvm', 'saxpy.cl', ...flags], { cwd: app });
  clang('-S');
  clang('-c');
  writeFiles(app, {
    'ir.js': "export { default as text } from './saxpy.ll'; export { default as bytes } from './saxpy.bc';",
  });
  const settings = { absWorkingDir: app, bundle: true, format: 'esm', plugins: [kernport.esbuild()] };
  await esbuild.build({ ...settings, entryPoints: ['ir.js'], outfile: 'ir.out.js' });
  const { text, bytes } = await import(pathToFileURL(join(app, 'ir.out.js')));
  assert.equal(text.ir, readFileSync(join(app, 'saxpy.ll'), 'utf8'));
  assert.deepEqual(bytes.ir, new Uint8Array(readFileSync(join(app, 'saxpy.bc'))));
});

test("a kernel's arguments are typed", async () => {
  await vite.build({ ...viteSettings, build: { write: false } });
  const wrong = [
    "program.launch('daxpy', { global: [4], args: { y, x, a: 1 } });",
    "program.launch('saxpy', { global: [4], args: { y, x } });",
    "program.launch('saxpy', { global: [4], args: { y, x, a: y } });",
    "program.launch('saxpy', { global: [4], args: [y, device.buffer('i32', 4), 1] });",
  ];
  const main = readFileSync(join(app, 'main.js'), 'utf8');
  writeFiles(app, { 'typed.ts': main + wrong.map((line) => `// @ts-expect-error\n${line}\n`).join('') });
  succeed(tool('tsc'), ['--strict', '--noEmit', '--module', 'preserve', 'typed.ts'], { cwd: app });
});
