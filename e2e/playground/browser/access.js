import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { url, visit } from './site.js';

async function check(page, width) {
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
}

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
      await check(site.page, width);
    }
    await site.tab('Data');
    await site.choose('File for rows', 'rows.csv', 'name,count\nfirst,1\n');
    await site.button('Load').waitFor();
    await check(site.page, width);

    await site.page.goto(`${url}manual/jobs.html`);
    await site.page.evaluate(axe.source);
    await check(site.page, width);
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
