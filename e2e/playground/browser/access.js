import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { visit } from './site.js';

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
