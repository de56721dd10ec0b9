// The CPU device in a browser that has no WebGPU, from a host that sends no special headers.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { root } from '../../scripts/support/shell.js';
import { launchChromium, serve } from '../support/browser.js';
import { irOf } from './support.js';

const browser = await launchChromium({ webgpu: false });
const server = await serve(join(root, 'dist'));
after(() => browser.close().then(server.close));
const page = await browser.newPage();
await page.goto(server.url);

const ir = irOf(
  `kernel void invert(read_only image2d_t in, write_only image2d_t out) {
    int2 at = (int2)(get_global_id(0), 0);
    write_imagef(out, at, 1 - read_imagef(in, at));
  }
  kernel void count(global int *out) { atomic_add(out, get_global_id(0) & 1); }
  kernel void spin(volatile global int *out) { while (*out == 0); }`,
  '-g',
);

test('a picture goes from a canvas through a kernel to a canvas, which it is stretched over', async () => {
  const [hasAdapter, pixels] = await page.evaluate(async (ir) => {
    const device = await (await import('./cpu/index.js')).connect();
    const [source, target] = [new OffscreenCanvas(2, 1), new OffscreenCanvas(4, 1)];
    source
      .getContext('2d')
      .putImageData(new ImageData(Uint8ClampedArray.of(255, 0, 55, 255, 0, 100, 0, 255), 2), 0, 0);
    const out = device.image({ size: [2, 1], order: 'BGRA', channelType: 'HALF_FLOAT' });
    (await device.program(ir)).launch('invert', { global: 2, args: [device.image(source), out] });
    await device.draw(target, out);
    return [
      Boolean(await navigator.gpu?.requestAdapter()),
      [...target.getContext('2d').getImageData(1, 0, 2, 1).data],
    ];
  }, ir);
  assert.equal(hasAdapter, false);
  assert.deepEqual(pixels, [0, 255, 200, 255, 255, 155, 255, 255]);
});

test('an endless loop leaves the page alive, and can be stopped', async () => {
  const outcome = await page.evaluate(async (ir) => {
    const device = await (await import('./cpu/index.js')).connect();
    const program = await device.program(ir);
    const endless = program
      .launch('spin', { global: 1, args: [device.buffer('i32', 1)] })
      .catch(({ name }) => name);
    await new Promise((resolve) => setTimeout(resolve, 100));
    await device.stop();
    const out = device.buffer('i32', 1);
    await program.launch('count', { global: 10, args: [out] });
    return [await endless, (await out.read())[0]];
  }, ir);
  assert.deepEqual(outcome, ['AbortError', 5]);
});

test("the sanitizer runs from the page's own worker", async () => {
  const line = await page.evaluate((ir) => {
    const code = `import { connect } from '${location.href}cpu/index.js';
      const device = await connect({ sanitize: true });
      const program = await device.program(${JSON.stringify(ir)});
      const { findings } = await program.launch('count', { global: 1, args: [device.buffer('i32', 0)] });
      postMessage(findings[0].source.line);`;
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })), {
      type: 'module',
    });
    return new Promise((resolve, reject) =>
      Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject }),
    );
  }, ir);
  assert.equal(line, 5);
});

test('an isolated page shares the work among threads', async () => {
  const isolated = await browser.newPage();
  await isolated.route(server.url, async (route) => {
    const headers = {
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    };
    await route.fulfill({ headers, contentType: 'text/html', body: '<link rel="icon" href="data:,">' });
  });
  await isolated.goto(server.url);
  const [total, cores] = await isolated.evaluate(async (ir) => {
    const device = await (await import('./cpu/index.js')).connect({ threads: 2 });
    const [program, out] = [await device.program(ir), device.buffer('i32', 1)];
    for (let round = 0; round < 8; round++) await program.launch('count', { global: 1 << 21, args: [out] });
    return [(await out.read())[0], navigator.hardwareConcurrency];
  }, ir);
  assert.equal(total, 8 << 20);
  assert.equal(isolated.workers().length, Math.min(cores, 2));
});
