import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { storesIr, storesJob } from './kernels.js';
import { secondTab, url, visit } from './site.js';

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

test('with full storage the text survives, and a message on the screen says so', async (t) => {
  const site = await visit(t, { viewport: { width: 380, height: 700 } });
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
  await site.pane('Job').scrollIntoViewIfNeeded();
  const { y, height } = await site.page.getByText('storage is full').boundingBox();
  assert.ok(y >= 0 && y + height <= 700, `the message is at ${y}`);
  await site.pick('example:printf');
  await site.pick(await site.page.locator('option[value^="draft:"]').getAttribute('value'));
  assert.match(await site.editor.innerText(), /%extra, 3/);
});

test('a draft and a link of the first release open, and give the same result', async (t) => {
  const { fragment, storage } = JSON.parse(readFileSync(new URL('released.json', import.meta.url), 'utf8'));
  const site = await visit(t);
  await site.page.evaluate((storage) => {
    sessionStorage.clear();
    Object.assign(localStorage, storage);
  }, storage);
  await site.page.reload();
  await site.run();
  await site.shows(122.5, 115, 127.5, 220);
  assert.match(await site.page.locator('option:checked[value^="draft:"]').innerText(), /^affine, /);

  await site.page.goto(url + fragment);
  await site.notice('This came from a link');
  await site.run();
  await site.shows(122.5, 115, 127.5, 220);
  assert.deepEqual(await site.page.evaluate(() => ({ ...localStorage })), storage);
});

test('two tabs follow each other, and a delete can be undone', async (t) => {
  const first = await visit(t);
  await first.drop({ 'store.ll': storesIr(1) });
  const second = await secondTab(first);
  await second.paste(storesIr(22));
  await first.editor.getByText('22', { exact: true }).waitFor();

  await first.button('Rename').click();
  await first.answer('<b>Mine</b>');
  await second.page.locator('option:checked', { hasText: '<b>Mine</b>' }).waitFor({ state: 'attached' });

  await first.button('Delete').click();
  await second.notice('Another tab deleted this draft');
  assert.match(await second.editor.innerText(), /%extra, 22/);
  await first.button('Undo').click();
  await first.page.reload();
  assert.match(await first.editor.innerText(), /%extra, 22/);
  assert.match(await first.page.locator('option:checked[value^="draft:"]').innerText(), /^<b>Mine/);
});
