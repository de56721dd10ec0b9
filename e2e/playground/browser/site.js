// The built site in Chromium, and the few moves that every test makes.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { root, runTool } from '../../../scripts/support/shell.js';
import { launchBrowser, serve } from '../../support/browser.js';

runTool('vite', ['build', 'web', '--logLevel', 'warn']);
export const built = join(root, 'web/dist');
const server = await serve(built, '/some/sub-path/');
const browser = await launchBrowser();
after(() => browser.close().then(server.close));

export const { url } = server;

/**
 * Opens the playground at an example. The test fails if the console has an error that is not `expected`,
 * or if anything is asked of another origin. Motion is reduced, so animations wait for Play.
 */
export async function visit(t, { address = url, start = 'ranges', prepare, expected, ...options } = {}) {
  const viewport = { width: 1360, height: 860 };
  const localStorage = start ? [{ name: 'kernport:place', value: `example:${start}` }] : [];
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  const context = await browser.newContext({ viewport, storageState, reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(60_000);
  const faults = [];
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => {
    if (['error', 'warning'].includes(message.type()) && !expected?.test(message.text()))
      faults.push(message.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
    assert.deepEqual(
      requests.filter((request) => !request.startsWith(url) && !/^(blob|data):/.test(request)),
      [],
    );
  });
  const page = await context.newPage();
  if (prepare) await page.addInitScript(prepare);
  await page.goto(address);
  return Object.assign(movesOn(page), { requests });
}

/** Another tab of the same browser. */
export async function secondTab({ page }) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return movesOn(tab);
}

function movesOn(page) {
  const pane = (name) => page.getByRole('region', { name, exact: true });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const editor = page.getByRole('textbox', { name: 'Source code' });
  const site = {
    page,
    pane,
    button,
    editor,
    field: (name) => page.getByRole('textbox', { name, exact: true }),
    notice: (text) => page.getByRole('status').getByText(text).waitFor(),
    tab: (name) => page.getByRole('tab', { name, exact: true }).click(),
    pick: (value) => page.getByLabel('Example or draft').selectOption(value),
    printed: () => page.getByRole('region', { name: 'Output of the program' }).innerText(),
    compiled: () => pane('Source').locator('[data-state=done]').waitFor(),

    async ran() {
      const failure = pane('Result').getByRole('alert');
      await pane('Result').locator('[data-state=ran]').or(failure).waitFor();
      assert.deepEqual(await failure.allTextContents(), []);
    },
    async run() {
      await page.keyboard.press('Control+Enter');
      await site.ran();
    },
    /** The problems that are listed after Check. */
    async check() {
      await button('Check').click();
      await site.ran();
      return page.getByRole('list', { name: 'Problems' }).getByRole('listitem').allInnerTexts();
    },
    async type(name, text) {
      await site.field(name).fill(text);
      await site.field(name).press('Tab');
    },
    async choose(buttonName, name, content, mimeType = 'text/csv') {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(buttonName).click()]);
      await chooser.setFiles({ name, mimeType, buffer: Buffer.from(content) });
    },
    async answer(name) {
      await site.field('Name').fill(name);
      await button('OK').click();
    },
    async paste(text, into = editor) {
      await into.focus();
      await page.keyboard.press('ControlOrMeta+A');
      await into.evaluate((element, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        element.dispatchEvent(
          new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
        );
      }, text);
    },
    async drop(files) {
      const entries = Object.entries(files).map(([name, content]) => [
        name,
        new Uint8Array(Buffer.from(content)),
      ]);
      const before = await page.getByLabel('Example or draft').inputValue();
      await page.evaluate((entries) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of entries) dataTransfer.items.add(new File([bytes], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      }, entries);
      await page.locator(`.picker option:checked:not([value="${before}"])`).waitFor({ state: 'attached' });
    },
    async download(name) {
      await button('Download').click();
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return readFileSync(await download.path());
    },
    /** Playwright is not told of a download in Firefox, so this takes the file on its way out. */
    async results() {
      await page.evaluate(() => {
        const { createObjectURL } = URL;
        globalThis.downloaded = new Promise((resolve) => {
          URL.createObjectURL = (blob) => {
            URL.createObjectURL = createObjectURL;
            resolve(blob.text());
            return createObjectURL(blob);
          };
        });
      });
      await button('Download').click();
      await button('All results as JSON').click();
      return JSON.parse(await page.evaluate(() => globalThis.downloaded));
    },

    /** Waits until the table starts with these values. */
    shows: (...values) =>
      page.waitForFunction(
        (values) =>
          values.every(
            (value, index) => document.querySelectorAll('.values td')[index]?.textContent === value,
          ),
        values.map(String),
      ),

    /** The colours on the screen at these places of the picture, from 0 to 1. */
    async colours(...places) {
      return site.coloursIn(await pane('Result').getByRole('img').screenshot(), ...places);
    },
    coloursIn(png, ...places) {
      return page.evaluate(
        async ([png, places]) => {
          const bitmap = await createImageBitmap(new Blob([png]));
          const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', {
            willReadFrequently: true,
          });
          context.drawImage(bitmap, 0, 0);
          return places.map(([x, y]) => [
            ...context.getImageData(x * bitmap.width, y * bitmap.height, 1, 1).data.slice(0, 3),
          ]);
        },
        [new Uint8Array(png), places],
      );
    },
  };
  return site;
}

/** For `prepare`. */
export const withoutWebGpu = () => delete Navigator.prototype.gpu;

export const clangRequests = ({ requests }) => requests.filter((request) => request.endsWith('.bin'));
