// A device in a browser, with the package loaded as plain ES modules.

import { join } from 'node:path';
import { root } from '../../../scripts/support/shell.js';
import { serve } from '../../support/browser.js';

export async function openIn(browser, entry = './webgpu/index.js') {
  const server = await serve(join(root, 'dist'));
  // The runner starts another process for the next case.
  const onCrash = () => {
    throw new Error('the browser ended');
  };
  browser.on('disconnected', onCrash);
  // Playwright would wait for a browser that hangs. When this process exits, it kills it.
  process.once('SIGTERM', () => process.exit(1));
  const page = await browser.newPage();
  await page.goto(server.url);
  const connect = () =>
    page.evaluate(async (entry) => {
      const { connect } = await import(entry);
      globalThis.device?.destroy();
      globalThis.device = await connect();
    }, entry);
  await connect();
  return {
    async run(ir, job) {
      try {
        const inputs = [new Uint8Array(ir), JSON.stringify(job, keepNegativeZero)];
        return await page.evaluate(([ir, job]) => globalThis.device.runJob(ir, JSON.parse(job)), inputs);
      } catch (error) {
        await connect();
        throw new Error(error.message.replace(/^page\.evaluate: (Error: )?|\n +at .*/gs, ''));
      }
    },
    async close() {
      await browser.off('disconnected', onCrash).close();
      server.close();
    },
  };
}

function keepNegativeZero(_, value) {
  return Object.is(value, -0) ? '-0' : value;
}
