// What only a browser has: pictures, video frames and canvases.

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

test('images of several formats take frames and canvases, again and again', async () => {
  const results = await page.evaluate(async (pixels) => {
    const device = await (await import('./webgpu/index.js')).connect();
    const canvas = new OffscreenCanvas(3, 2);
    const context = canvas.getContext('2d');
    const bytes = device.image(canvas);
    const floats = device.image({ size: [3, 2], channelType: 'FLOAT' });
    const red = device.image({ size: [3, 2], order: 'R' });
    const blank = [...(await bytes.read())];

    context.putImageData(new ImageData(Uint8ClampedArray.from(pixels), 3, 2), 0, 0);
    const frame = new VideoFrame(canvas, { timestamp: 0 });
    for (const image of [bytes, floats]) image.write(frame);
    frame.close();
    red.write(canvas);
    const refusal = (action) => Promise.try(action).catch((error) => error.message);
    return {
      blank,
      bytes: [...(await bytes.read())],
      floats: Array.from(await floats.read(), (value) => Math.round(value * 255)),
      red: [...(await red.read())],
      refusals: [
        await refusal(() => bytes.write(frame)),
        await refusal(() => device.image(document.createElement('video'))),
        await refusal(() => bytes.write(new OffscreenCanvas(4, 2))),
        await refusal(() => device.image({ size: [3, 2], order: 'A' }).write(canvas)),
      ],
    };
  }, pixels);
  const { refusals, ...values } = results;
  const red = pixels.filter((_, index) => index % 4 === 0);
  assert.deepEqual(values, { blank: pixels.map(() => 0), bytes: pixels, floats: pixels, red });
  assert.match(
    refusals.join('\n'),
    /no pixels.*\n.*no pixels.*\n.*is 4×2, but the 2d image is 3×2.*\n.*cannot take a picture/,
  );
});
