// What each example must give, worked out here without Kernport.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';

const range = (length, at) => Array.from({ length }, (_, index) => at(index));
const pixel = (pixels, width, x, y) => pixels.slice(4 * (y * width + x), 4 * (y * width + x) + 3);

function assertNear(got, expected, tolerance) {
  const isNear =
    got.length === expected.length &&
    got.every((value, index) => Math.abs(value - expected[index]) <= tolerance);
  assert.ok(isNear, `${got.slice(0, 12)} is not within ${tolerance} of ${expected.slice(0, 12)}`);
}

export const checks = {
  async julia(site) {
    const colourAt = (x, y) => {
      let [re, im, steps] = [((x - 320) / 400) * 1.95, ((y - 200) / 400) * 1.95, 0];
      for (; re * re + im * im < 64; steps++) [re, im] = [re * re - im * im - 0.778, 2 * re * im + 0.165];
      const depth = Math.sqrt((steps + 3 - Math.log2(Math.log2(re * re + im * im))) / 200);
      const wave = (phase) => 0.5 + 0.5 * Math.cos(2 * Math.PI * (depth * 1.1 - 0.15 + phase));
      return [0.62, 0.52, 0.42].map((phase) => 255 * wave(phase) * Math.min(depth * 2.6, 1));
    };
    const { pixels } = (await site.results()).buffers;
    const places = [
      [32, 40],
      [320, 200],
      [300, 160],
    ];
    assertNear(
      places.flatMap(([x, y]) => pixel(pixels, 640, x, y)),
      places.flatMap(([x, y]) => colourAt(x, y)),
      2,
    );
    const drawn = await site.colours(...places.map(([x, y]) => [x / 640, y / 400]));
    assertNear(
      drawn.flat(),
      places.flatMap(([x, y]) => colourAt(x, y)),
      6,
    );
  },

  async raytracer(site) {
    const [sky, orange, teal] = await site.colours([0.5, 0.03], [0.22, 0.54], [0.8, 0.6]);
    assert.ok(sky[2] > sky[0] && sky[0] > 150, `the sky is ${sky}`);
    assert.ok(orange[0] > orange[2] + 40, `the left sphere is ${orange}`);
    assert.ok(teal[1] > teal[0] + 30, `the right sphere is ${teal}`);
  },

  async life(site) {
    // After some frames, the buffers have been swapped an odd or an even number of times.
    await site.button('Play').click();
    await site
      .pane('Result')
      .getByText(/frame ([3-9]|\d\d)/)
      .waitFor();
    await site.button('Pause').click();
    const { cells, next } = (await site.results()).buffers;
    const at = (x, y) => cells[((y + 120) % 120) * 192 + ((x + 192) % 192)];
    const expected = cells.map((cell, index) => {
      const [x, y] = [index % 192, Math.floor(index / 192)];
      const around =
        range(9, (n) => at(x + (n % 3) - 1, y + Math.floor(n / 3) - 1)).reduce((a, b) => a + b) - cell;
      return Number(around === 3 || (around === 2 && cell === 1) || Math.hypot(x + 192, y + 120) < 2.5);
    });
    assert.deepEqual(next, expected);
    const alive = cells.reduce((a, b) => a + b) / cells.length;
    assert.ok(alive > 0.02 && alive < 0.35, `${alive} of the cells are alive`);
  },

  async nbody(site) {
    await site.button('Play').click();
    await site
      .pane('Result')
      .getByText(/frame [1-9]/)
      .waitFor();
    await site.button('Pause').click();
    const { stars, next } = (await site.results()).buffers;
    const [x, y, ...velocity] = stars.slice(0, 4);
    for (let other = 0; other < stars.length; other += 4) {
      const toward = [stars[other] - x, stars[other + 1] - y];
      const strength = (Math.hypot(...toward) ** 2 + 0.004) ** -1.5 * (0.01 / 2048);
      for (const axis of [0, 1]) velocity[axis] += toward[axis] * strength;
    }
    assertNear(next.slice(0, 4), [x + velocity[0] * 0.01, y + velocity[1] * 0.01, ...velocity], 1e-4);
  },

  async swirl(site) {
    const twisted = (await site.results()).images;
    assertNear(pixel(twisted.result, 640, 5, 5), pixel(twisted.source, 640, 5, 5), 1);
    assert.notDeepEqual(pixel(twisted.result, 640, 320, 150), pixel(twisted.source, 640, 320, 150));
    await site.page.getByLabel('Slider of twist').fill('0');
    await site.ran();
    const { source, result } = (await site.results()).images;
    assertNear(result, source, 1);
  },

  async sketch(site) {
    await site.page.getByLabel('Slider of levels').fill('3');
    await site.ran();
    const { photo, result } = (await site.results()).buffers;
    const brightness = (x, y) =>
      pixel(photo, 640, x, y).reduce((sum, it, lane) => sum + it * [0.299, 0.587, 0.114][lane], 0) / 255;
    const expected = (x, y) => {
      const slope = Math.hypot(
        brightness(x + 1, y) - brightness(x - 1, y),
        brightness(x, y + 1) - brightness(x, y - 1),
      );
      return pixel(photo, 640, x, y).map((it) => Math.round(it / 85) * 85 * (1 - Math.min(slope * 8, 1)));
    };
    assertNear(
      range(398, (y) => pixel(result, 640, 420, y + 1)).flat(),
      range(398, (y) => expected(420, y + 1)).flat(),
      1,
    );

    // The launch and its output take the size of a picture from a file.
    const buffer = await site.page.screenshot({ clip: { x: 0, y: 0, width: 60, height: 40 } });
    await site.tab('Data');
    await site.choose('File for photo', 'corner.png', buffer, 'image/png');
    await site.page.getByRole('img', { name: 'result, 60 by 40 pixels' }).waitFor();
  },

  reduction: (site) => site.shows((65535 * 65536) / 2),

  warp: (site) => site.shows((65535 * 65536) / 2),

  async subgroups(site, device) {
    const { steps, places } = (await site.results()).buffers;
    assertNear(
      places,
      range(256, (last) => steps.slice(0, last + 1).reduce((a, b) => a + b)),
      1e-4,
    );
    const hasOwn = () => navigator.gpu.requestAdapter().then(({ features }) => features.has('subgroups'));
    const isNative = device === 'GPU' && (await site.page.evaluate(hasOwn));
    await site.tab('Needs');
    const needs = await site.pane('Compiler').innerText();
    assert.match(
      needs,
      isNative ? /Nothing: this GPU.*in use\s+walk: subgroups/s : /Emulated on .*\s+walk: subgroups/,
    );
  },

  async mandelbrot(site) {
    const letterAt = (x, y, limit) => {
      let [re, im, count] = [0, 0, 0];
      const [cx, cy] = [(2.8 * x) / 44 - 2.1, (2.2 * (y + 0.5)) / 13 - 1.1];
      for (; count < limit && re * re + im * im < 4; count++)
        [re, im] = [re * re - im * im + cx, 2 * re * im + cy];
      return count === limit ? '#' : count > 7 ? '+' : count > 3 ? '.' : ' ';
    };
    const picture = (limit) =>
      range(13, (y) => `${range(44, (x) => letterAt(x, y, limit)).join('')}\n`).join('');
    assert.equal(await site.printed(), picture(30));
    await site.type('Arguments of the program', '5');
    await site.run();
    assert.equal(await site.printed(), picture(5));
  },

  async bug(site) {
    const [race, other, ...rest] = await site.check();
    assert.match(race, /^race\s.*`tile\[\d+\]`.*no barrier.*bug\.cl:7:/s);
    assert.match(other, /^note\s.*bug\.cl:9:/s);
    assert.ok(
      rest.every((problem) => /^uninitialized/.test(problem)),
      String(rest),
    );
    assert.deepEqual(
      (await site.editor.locator('.faulty').allInnerTexts()).map((line) => line.trim().slice(0, 4)),
      ['tile', 'reve'],
    );
  },

  async matmul(site) {
    const { a, b, c } = (await site.results()).buffers;
    const dot = (index) =>
      range(128, (k) => a[index - (index % 128) + k] * b[k * 128 + (index % 128)]).reduce((x, y) => x + y);
    assertNear(c, range(128 * 128, dot), 0.01);
  },

  async sha256(site) {
    const words = (n) => {
      const digest = createHash('sha256')
        .update(Uint8Array.of(n >> 24, n >> 16, n >> 8, n))
        .digest();
      return range(8, (word) => digest.readUInt32BE(4 * word));
    };
    await site.shows(...words(0), ...words(1));
    // The table has a million values, makes only those that show, and reaches the last.
    await site.page.getByRole('region', { name: 'Values of digests' }).press('End');
    await site.page.getByRole('cell', { name: String(words(131071)[7]) }).waitFor();
    assert.ok((await site.page.getByRole('cell').count()) < 300);
  },

  async collatz(site, device) {
    const walks = range(512, (index) => {
      const walk = [10n ** 12n + BigInt(index)];
      for (let n = walk[0]; n > 1n; walk.push(n)) n = n % 2n ? 3n * n + 1n : n / 2n;
      return walk;
    });
    const peaks = walks.map((walk) => String(walk.toSorted((a, b) => Number(b - a))[0]));
    assert.deepEqual((await site.results()).buffers, { steps: walks.map(({ length }) => length - 1), peaks });
    await site.page.getByRole('img', { name: 'Plot of steps' }).waitFor();
    await site.tab('Needs');
    const emulated = device === 'GPU' ? 'this GPU.*collatz: .*64' : 'the CPU\\s+Nothing';
    assert.match(
      await site.pane('Compiler').innerText(),
      RegExp(`must support.*Int64.*Emulated on ${emulated}`, 's'),
    );
  },

  async histogram(site) {
    const { pixels, counts } = (await site.results()).buffers;
    const expected = Array(256).fill(0);
    for (let at = 0; at < pixels.length; at += 4)
      expected[(77 * pixels[at] + 150 * pixels[at + 1] + 29 * pixels[at + 2]) >> 8]++;
    assert.deepEqual(counts, expected);
  },

  async printf(site) {
    const lines = (await site.page.getByRole('region', { name: 'Output of printf' }).innerText())
      .trim()
      .split('\n');
    assert.equal(lines.length, 9);
    assert.ok(lines.includes('this launch has 8 work-items'));
    assert.ok(
      lines.includes('item 4 of group 1, mask 0x10:    5.06,   7.59,  11.39,  17.09'),
      lines.join('\n'),
    );
  },

  async ranges(site) {
    await site.shows(...range(10, (index) => [100 + index, index >> 2, index < 8 ? 0 : 2, 25]).flat());
    await site.tab('Push constants');
    await site.page.getByTitle('global_offset: 12 bytes at offset 0').waitFor();
    await site.page.getByTitle('padding: 4 bytes at offset 12').waitFor();
    await site.page.getByTitle(/^weights: 12 bytes/).waitFor();
  },

  getters: (site) => site.shows(64, 48, 0x10d2, 0x10b5, 0, 1),
};
