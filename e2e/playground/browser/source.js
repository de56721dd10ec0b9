import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cuda } from './cuda.js';
import { storesIr } from './kernels.js';
import { ownKernels } from './own-kernels.js';
import { clangRequests, visit } from './site.js';

function withResolvers() {
  let resolve;
  const promise = new Promise((given) => {
    resolve = given;
  });
  return { promise, resolve };
}

test('source is edited, broken, mended and run, with clang fetched once', async (t) => {
  const site = await visit(t, { start: 'reduction', expected: /status of 503/ });
  const { page } = site;
  await site.ran();

  await t.test('while clang loads the views are marked, and an example opens beside the load', async () => {
    const { promise: held, resolve: release } = withResolvers();
    const { promise: asked, resolve: onAsked } = withResolvers();
    const hold = (route) => {
      onAsked();
      return held.then(() => route.fulfill({ status: 503 }));
    };
    await page.context().route('**/*.tar.bin', hold, { times: 1 });
    await site.paste('kernel void early() {}');
    await asked;
    await site.pane('Compiler').getByText('Outdated').waitFor();
    const workers = page.workers();
    await site.pick('example:getters');
    await site.shows(64, 48);
    assert.ok(workers.length === 1 && page.workers()[0] === workers[0], 'the worker was ended');
    await site.pick('example:reduction');
    await site.ran();
    release();
  });

  await t.test('a failed download of clang can be tried again', async () => {
    await site.paste(
      'kernel void twice(global const int *x, global int *y) {\n  y[get_global_id(0)] = 2 * /* größe 😀 */ oops;\n}',
    );
    await site.button('Try again').click();
    await page.getByRole('progressbar').waitFor();
    await site.compiled();
  });

  await t.test('an error is listed and underlined', async () => {
    assert.match(
      await page.getByRole('list', { name: 'Problems' }).innerText(),
      /undeclared identifier 'oops'.*kernel.cl:2:44/s,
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
      assert.match(await site.editor.locator('.linked').innerText(), /2 \* .*x/);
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

  await ownKernels(t, site);
  await cuda(t, site);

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
    await page.getByRole('tab', { name: /\.ll$/ }).waitFor();
    await page.keyboard.press('ControlOrMeta+Z');
    await site.editor.getByText('M40').last().waitFor();
  });
});
