import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { root } from '../../../scripts/support/shell.js';
import { built, url, visit, withoutWebGpu } from './site.js';

for (const [device, prepare] of Object.entries({ GPU: undefined, CPU: withoutWebGpu })) {
  test(`the first visit shows a running picture from the ${device}, in at most 1.5 MB`, async (t) => {
    const site = await visit(t, { start: null, reducedMotion: 'no-preference', prepare });
    await site
      .pane('Result')
      .getByText(RegExp(`${device}.* frame [1-9]`))
      .waitFor();
    assert.equal(await site.page.getByText('No WebGPU here').isVisible(), device === 'CPU');
    await site.button('Pause').click();
    const [corner, middle] = await site.colours([0.05, 0.1], [0.5, 0.5]);
    assert.ok(middle[0] > corner[0] + 50, `${corner} is too like ${middle}`);
    const files = site.requests.filter((request) => request.startsWith(url));
    const sizes = files.map(
      (file) => gzipSync(readFileSync(join(built, file.slice(url.length) || 'index.html'))).length,
    );
    assert.ok(sizes.reduce((a, b) => a + b) <= 1_500_000, `${files} take ${sizes}`);
  });
}

test('the first screen says what the page is, and leads to a manual whose links all work', async (t) => {
  const { page } = await visit(t);
  await page
    .getByRole('banner')
    .getByText(/Compiles OpenCL.*Paste your own/)
    .waitFor();
  await page.getByRole('link', { name: 'Manual' }).click();
  await page.getByRole('heading', { name: 'The playground', exact: true }).waitFor();
  await page.getByRole('link', { name: 'Open the playground' }).click();
  await page.getByRole('region', { name: 'Source', exact: true }).waitFor();

  const read = (name) => readFileSync(join(built, 'manual', name), 'utf8');
  const pages = readdirSync(join(built, 'manual')).filter((name) => name.endsWith('.html'));
  assert.equal(
    pages.length,
    1 + readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md')).length,
  );
  for (const name of pages) {
    for (const [, target, id] of read(name).matchAll(
      /<[^>]+ (?:href|src)="(?!https?:|\.\.\/")([^"#]*)#?([^"]*)"/g,
    )) {
      const content = read(target || name);
      assert.ok(id === '' || content.includes(`id="${id}"`), `${name} links to ${target}#${id}`);
    }
  }
});
