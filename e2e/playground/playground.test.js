import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { unzipSync } from 'fflate';
import { root } from '../../scripts/support/shell.js';
import '../support/dawn.js';
import { awkwardIr, awkwardJob, awkwardResults } from '../support/names.js';
import { checks } from './examples.js';
import { built, url, visit } from './site.js';

/** IR needs no clang, which keeps most tests quick. */
const storesIr = (value) => `target triple = "spir"
define spir_kernel void @store(ptr addrspace(1) %out, i32 %extra) {
  %sum = add i32 %extra, ${value}
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
`;
const storesJob = JSON.stringify({
  buffers: { out: { type: 'i32', length: 1 } },
  launches: [{ kernel: 'store', global: [1], args: [{ buffer: 'out' }, { i32: [100] }] }],
});
const clangRequests = ({ requests }) => requests.filter((request) => request.endsWith('.bin'));

test('the first visit shows a running picture, in at most 1.5 MB and without clang', async (t) => {
  const site = await visit(t, { start: null, reducedMotion: 'no-preference' });
  await site
    .pane('Result')
    .getByText(/frame [1-9]/)
    .waitFor();
  await site.button('Pause').click();
  const [corner, middle] = await site.colours([0.05, 0.1], [0.5, 0.5]);
  assert.ok(middle[0] > corner[0] + 50, `${corner} is too like ${middle}`);
  const files = site.requests.filter((request) => request.startsWith(url));
  const sizes = files.map(
    (file) => gzipSync(readFileSync(join(built, file.slice(url.length) || 'index.html'))).length,
  );
  assert.ok(sizes.reduce((a, b) => a + b) <= 1_500_000, `${files} take ${sizes}`);
});

test('every example gives the right result', async (t) => {
  const site = await visit(t, { start: 'printf' });
  const files = readdirSync(join(root, 'web/examples')).filter((name) => name.endsWith('.json'));
  for (const id of files.map((name) => name.replace('.json', ''))) {
    await t.test(id, async () => {
      await site.pick(`example:${id}`);
      await site.ran();
      await checks[id](site);
    });
  }
  assert.deepEqual(clangRequests(site), []);
});

test('source is edited, broken, mended and run, with clang fetched once', async (t) => {
  const site = await visit(t, { start: 'reduction', expected: /status of 503/ });
  const { page } = site;
  await site.ran();

  await t.test('a failed download of clang can be tried again', async () => {
    await page.context().route('**/*.tar.bin', (route) => route.fulfill({ status: 503 }), { times: 1 });
    await site.paste(
      'kernel void twice(global const int *x, global int *y) {\n  y[get_global_id(0)] = 2 * oops;\n}',
    );
    await site.button('Try again').click();
    await page.getByRole('progressbar').waitFor();
    await site.compiled();
  });

  await t.test('an error is listed and underlined', async () => {
    assert.match(
      await page.getByRole('list', { name: 'Problems' }).innerText(),
      /undeclared identifier 'oops'.*kernel.cl:2:29/s,
    );
    assert.equal(await page.locator('.cm-lintRange-error').innerText(), 'oops');
  });

  await t.test('once mended, a new kernel runs with the defaults of its form', async () => {
    await page.locator('.cm-lintRange-error').dblclick();
    await page.keyboard.type('x[get_global_id(0)]');
    await site.run();
    await site.shows(0, 2, 4, 6);
    assert.equal(await page.getByRole('list', { name: 'Problems' }).count(), 0);
  });

  await t.test('pointing at a line marks its kin in the other views', async () => {
    for (const [tab, pattern] of [
      ['LLVM IR', /store i32/],
      ['SPIR-V', /OpStore/],
      ['WGSL', /y\[.*\] = /],
    ]) {
      await site.tab(tab);
      await site.editor.getByText('get_global_id').first().hover();
      await site.pane('Compiler').locator('.linked', { hasText: pattern }).first().hover();
      assert.match(await site.editor.locator('.linked').innerText(), /2 \* x/);
    }
  });

  await t.test("Kernport's own errors point into the source", async () => {
    await site.paste('int absent(void);\nkernel void twice(global int *y) {\n  *y = absent();\n}');
    await page.getByRole('button', { name: /absent.*kernel.cl:3:8/s }).waitFor();
  });

  await t.test('a pasted script runs on a picture, with its globals in the form', async () => {
    await site.paste('int level = 7;\nuchar4 RS_KERNEL paint(uchar4 in) { in.g = level; return in; }');
    await site.run();
    assert.equal(await page.getByRole('textbox', { name: 'level' }).inputValue(), '7');
    const [[, green, blue]] = await site.colours([0.1, 0.1]);
    assert.ok(green === 7 && blue > 100, `the sky has ${green} and ${blue}`);
  });

  await t.test('printed markup stays text', async () => {
    await site.paste('kernel void say() { if (get_global_id(0) == 0) printf("<img src=x> %d\\n", 1); }');
    await site.run();
    assert.equal(
      await page.getByRole('region', { name: 'Output of printf' }).textContent(),
      '<img src=x> 1\n',
    );
  });

  await t.test('after a reload the draft is back, and clang comes from the cache', async () => {
    const before = clangRequests(site).length;
    await page.reload();
    await site.compiled();
    assert.match(await site.editor.innerText(), /kernel void say/);
    assert.match(await site.pane('Source').innerText(), /Clang in/);
    assert.equal(clangRequests(site).length, before);
  });

  await t.test('a compile that does not end can be stopped', async () => {
    const macros = Array.from({ length: 40 }, (_, level) => `#define M${level + 1} M${level} M${level}`);
    await site.paste(`#define M0\n${macros.join('\n')}\nM40`);
    await site.button('Stop').click();
    await page.getByText('The compile was stopped.').waitFor();
    await site.paste(storesIr(1));
    await page.getByText(/SPIR-V in/).waitFor();
  });

  await t.test('a paste that changed the language can be undone', async () => {
    await page.getByRole('tab', { name: 'kernel.ll' }).waitFor();
    await page.keyboard.press('ControlOrMeta+Z');
    await site.editor.getByText('M40').last().waitFor();
  });
});

test('dropped bitcode and a job run, and the form and the JSON are one job', async (t) => {
  const site = await visit(t);
  await site.drop({
    'store.bc': execFileSync('llvm-as-22', { input: storesIr(5) }),
    'job.json': `\uFEFF${storesJob}\r\n`,
  });
  await site.run();
  await site.shows(105);

  await site.page.getByRole('textbox', { name: 'extra' }).fill('30');
  await site.shows(35);
  await site.tab('JSON');
  const json = site.page.getByRole('textbox', { name: "The job's JSON" });
  assert.match(await json.innerText(), /"i32": \[30\]/);
  await site.paste(storesJob.replace('"length":1', '"data":[0,"x"]'), json);
  await site.pane('Job').getByText('`buffers.out.data[1]` must be a number').waitFor();
  await site.paste(storesJob, json);
  await site.tab('Data');
  await site.page.getByLabel('Contents').selectOption('typed');
  await site.page.getByLabel('Values', { exact: true }).fill('1, 2 -3');
  await site.shows(105, 2, -3);
});

test('a link carries the work, and runs only when asked', async (t) => {
  const author = await visit(t);
  await author.drop({ 'store.ll': storesIr(7), 'job.json': storesJob });
  await author.page.getByLabel('Kernport flags').fill('-pod-ubo');
  await author.button('Share').click();
  await author.page.waitForURL(/#v1=/);
  const address = author.page.url();

  const reader = await visit(t, { address });
  await reader.compiled();
  await reader.tab('Descriptors');
  await reader.page.getByRole('cell', { name: 'pod_ubo' }).waitFor();
  await reader.pane('Result').getByText('Press Run').waitFor();
  await reader.run();
  await reader.shows(107);

  await author.paste(storesIr(8));
  await author.page.goto(address.slice(0, -9));
  await author.page.getByText('This link is damaged').waitFor();
  assert.match(await author.editor.innerText(), /%extra, 8/);
  await author.page.goto(address);
  await author.editor.getByText('7', { exact: true }).waitFor();
  await author.paste(storesIr(9));
  await author.pick('example:printf');
  await author.pick(await author.page.locator('option[value^="draft:"]').last().getAttribute('value'));
  assert.match(await author.editor.innerText(), /%extra, 8/);
});

test('the downloads are a valid module, and a project that runs', async (t) => {
  const site = await visit(t, { start: 'reduction' });
  await site.ran();
  execFileSync('spirv-val', ['--target-env', 'vulkan1.1', '-'], {
    input: await site.download('SPIR-V module'),
  });
  assert.match(String(await site.download('WGSL of sum')), /workgroupBarrier/);
  assert.equal(JSON.parse(await site.download('Descriptor map')).descriptorMap.kernels[0].name, 'sum');

  // Inside the repository and without a manifest of its own, the project imports this build of the package.
  const { 'package.json': manifest, ...files } = unzipSync(await site.download('Project for npm'));
  assert.deepEqual(Object.keys(JSON.parse(Buffer.from(manifest)).dependencies), [
    'kernport',
    'webgpu',
    '@yowasp/clang',
  ]);
  const cwd = mkdtempSync(join(root, '.cache/project-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  assert.match(
    execFileSync(process.execPath, ['run.js'], { cwd, encoding: 'utf8' }),
    /total: Uint32Array\(1\) \[ 2147450880 \]/,
  );
});

test('any name stays a name, in the form, the results and the downloads', async (t) => {
  const site = await visit(t);
  const launches = awkwardJob.launches.filter(({ kernel }) =>
    ['__proto__', '</script>', '../x'].includes(kernel),
  );
  const job = { ...awkwardJob, launches, source: '../elsewhere.ll' };
  await site.drop({
    '..k?.ll': awkwardIr,
    '_.K_.ll.h': '1',
    '?.k?.ll.h': '2',
    'job.json': JSON.stringify(job),
  });
  await site.run();
  const { buffers } = await site.results();
  assert.deepEqual(Object.keys(buffers), Object.keys(awkwardResults));
  for (const { kernel } of launches) assert.deepEqual(buffers[kernel], awkwardResults[kernel]);
  assert.match(String(await site.download('WGSL of </script>')), /@compute/);
  const files = unzipSync(await site.download('Project for npm'));
  assert.deepEqual(
    Object.keys(files).filter((path) => path.includes('/')),
    ['kernels/_.k_.ll', 'kernels/_.K_.ll.h', 'kernels/2-_.k_.ll.h'],
  );
  assert.equal(JSON.parse(Buffer.from(files['job.json'])).source, 'kernels/_.k_.ll');
});

test('without WebGPU it compiles, and says how to get it', async (t) => {
  const site = await visit(t, { prepare: () => delete Navigator.prototype.gpu });
  await site.page.getByRole('heading', { name: 'Running needs WebGPU' }).waitFor();
  await site.tab('SPIR-V');
  await site.pane('Compiler').getByText('OpEntryPoint').waitFor();
});

test('a lost device is replaced', async (t) => {
  const prepare = () => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (options) {
      globalThis.device = await requestDevice.call(this, options);
      return globalThis.device;
    };
  };
  const site = await visit(t, { start: 'julia', prepare });
  await site.ran();
  await site.page.evaluate(() => globalThis.device.destroy());
  await site.page.getByText('started again on a new one').waitFor();
  await site.ran();
  const [corner, middle] = await site.colours([0.05, 0.1], [0.5, 0.5]);
  assert.ok(middle[0] > corner[0] + 50, `${corner} is too like ${middle}`);
});

test('with full storage the text survives, and a message says so', async (t) => {
  const site = await visit(t);
  await site.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; ) {
      try {
        localStorage.setItem(key++, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await site.paste(storesIr(3));
  await site.page.getByText('storage is full').waitFor();
  await site.pick('example:printf');
  await site.pick(await site.page.locator('option[value^="draft:"]').getAttribute('value'));
  assert.match(await site.editor.innerText(), /%extra, 3/);
});

for (const [colorScheme, width] of [
  ['light', 1360],
  ['dark', 380],
]) {
  test(`axe finds nothing in ${colorScheme} at ${width} pixels, and nothing is too wide`, async (t) => {
    const site = await visit(t, { colorScheme, viewport: { width, height: 860 } });
    await site.ran();
    await site.page.evaluate(axe.source);
    for (const tabs of [
      [],
      ['Passes', 'Data', 'Plot'],
      ['Push constants', 'JSON', 'Picture'],
      ['Descriptors', 'Animation'],
    ]) {
      for (const tab of tabs) await site.tab(tab);
      const { violations } = await site.page.evaluate(() => globalThis.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
        [],
      );
      assert.equal(await site.page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });
}

test('tabs and dividers work by keyboard', async (t) => {
  const { page, pane } = await visit(t);
  await page.getByRole('tab', { name: 'WGSL' }).press('ArrowLeft');
  assert.equal(await pane('Compiler').getByRole('tab', { selected: true }).innerText(), 'SPIR-V');
  const { width } = await pane('Source').boundingBox();
  await page.getByRole('separator', { name: 'Width of the code' }).press('ArrowLeft');
  assert.ok((await pane('Source').boundingBox()).width < width - 20);
});
