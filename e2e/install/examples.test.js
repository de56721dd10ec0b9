// The applications in examples/, each as a fresh clone of it would be.

import '../support/dawn.js';
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, tool } from '../../scripts/support/shell.js';
import { targetFolder } from '../../scripts/support/toolchain.js';
import { launchChromium, serve } from '../support/browser.js';
import { watchDownloads } from '../support/downloads.js';
import { lavapipeEnvironment } from '../support/lavapipe.js';
import { succeed } from '../support/process.js';
import { installTarball } from './install.js';

const project = installTarball(['@yowasp/clang', 'webgpu', 'vite']);

function cloned(name) {
  const source = join(root, 'examples', name);
  const isTracked = (path) => !/node_modules|dist|\.d\.ts$/.test(path.slice(source.length));
  cpSync(source, join(project, name), { recursive: true, filter: isTracked });
  return join(project, name);
}

test("the dam break keeps its water, and reaches the depth of Stoker's solution", () => {
  const output = succeed('node', ['main.js'], { cwd: cloned('dam-break') });
  const number = (label) => Number(new RegExp(`${label} ([\\d.]+)`).exec(output)[1]);
  assert.deepEqual([number(' 0 m'), number('95 m'), number('Mean depth:')], [2, 1, 1.5]);
  // Between the two waves, the speeds behind the rarefaction and behind the shock are the same.
  const middle = number('50 m');
  const behindRarefaction = 2 * (Math.sqrt(2) - Math.sqrt(middle));
  const behindShock = (middle - 1) * Math.sqrt((middle + 1) / (2 * middle));
  assert.ok(Math.abs(behindRarefaction - behindShock) < 0.01, output);
  assert.ok(Math.abs(number('gauge:') - middle) < 0.01, output);
});

test('the video filter builds, and filters frame after frame with no compiler and no new memory', async (t) => {
  const cwd = cloned('video-filter');
  succeed(tool('tsc'), [], { cwd });
  succeed(tool('vite'), ['build'], { cwd });
  // Now the plugin's own declarations are there.
  succeed(tool('tsc'), [], { cwd });

  const [server, browser] = await Promise.all([serve(join(cwd, 'dist')), launchChromium()]);
  t.after(() => browser.close().then(server.close));
  const page = await browser.newPage();
  const downloads = watchDownloads(page);
  await page.addInitScript(() => {
    window.counts = { made: 0, frames: 0 };
    const count = (prototype, method, counter) => {
      const original = prototype[method];
      prototype[method] = function (...args) {
        window.counts[counter]++;
        return original.apply(this, args);
      };
    };
    count(GPUDevice.prototype, 'createBuffer', 'made');
    count(GPUDevice.prototype, 'createTexture', 'made');
    count(GPUQueue.prototype, 'onSubmittedWorkDone', 'frames');
    const { draw } = GPURenderPassEncoder.prototype;
    GPURenderPassEncoder.prototype.draw = function (...args) {
      draw.apply(this, args);
      window.onDrawn?.();
    };
  });
  await page.goto(server.url);
  const afterFrames = async (more) => {
    const wanted = (await page.evaluate(() => window.counts.frames)) + more;
    await page.waitForFunction((wanted) => window.counts.frames >= wanted, wanted);
    return page.evaluate(async () => {
      // A canvas can be read only in the task that drew on it.
      await new Promise((resolve) => {
        window.onDrawn = resolve;
      });
      const copy = new OffscreenCanvas(480, 270).getContext('2d');
      copy.drawImage(document.querySelector('canvas'), 0, 0);
      const pixel = (y) => [...copy.getImageData(5, y, 1, 1).data.slice(0, 3)];
      return { made: window.counts.made, ground: pixel(240), horizon: pixel(200) };
    });
  };

  // The ground is #14644b.
  const first = await afterFrames(2);
  assert.deepEqual(
    [first.ground, first.horizon],
    [
      [0, 85, 85],
      [0, 0, 0],
    ],
  );
  await page.getByLabel('Levels').fill('3');
  await page.getByLabel('Ink').fill('0');
  const later = await afterFrames(3);
  assert.deepEqual(later.horizon, later.ground);
  assert.ok(Math.abs(later.ground[1] - 127.5) < 1, String(later.ground));
  assert.equal(later.made, first.made);
  assert.equal(await page.getByRole('alert').textContent(), '');
  assert.ok((await downloads.gzippedSize()) <= 35_000, `${await downloads.gzippedSize()} bytes`);
});

test('the Rust example runs its kernel with wgpu', () => {
  const env = { ...lavapipeEnvironment, CLANG: 'clang-22', CARGO_TARGET_DIR: targetFolder() };
  const output = succeed('cargo', ['run', '--locked'], { cwd: join(root, 'examples/wgpu'), env });
  assert.equal(output, '[12.5, 15.0, 17.5, 20.0, 22.5, 25.0, 27.5, 30.0]\n');
});
