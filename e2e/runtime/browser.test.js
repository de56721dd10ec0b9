// What only a browser has: ImageData, ImageBitmap and canvases.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { root } from '../../scripts/support/shell.js';
import { launchChromium, serve } from '../support/browser.js';

const [server, browser] = await Promise.all([serve(join(root, 'dist')), launchChromium()]);
after(() => browser.close().then(server.close));
const page = await browser.newPage();
await page.goto(server.url);

const pixels = Array.from({ length: 3 * 2 * 4 }, (_, index) => (index % 4 === 3 ? 255 : index * 10));

for (const kind of ['ImageData', 'ImageBitmap']) {
  test(`an ${kind} becomes an image, which reads back and is drawn on a canvas`, async () => {
    const results = await page.evaluate(
      async ([kind, pixels]) => {
        const device = await (await import('./webgpu/index.js')).connect();
        const data = new ImageData(Uint8ClampedArray.from(pixels), 3, 2);
        const image = device.image(kind === 'ImageData' ? data : await createImageBitmap(data));
        const canvas = new OffscreenCanvas(3, 2);
        await device.draw(canvas, image);
        const copy = new OffscreenCanvas(3, 2).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        return { read: [...(await image.read())], drawn: [...copy.getImageData(0, 0, 3, 2).data] };
      },
      [kind, pixels],
    );
    assert.deepEqual(results, { read: pixels, drawn: pixels });
  });
}
