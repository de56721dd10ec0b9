import { gzipSync } from 'node:zlib';

/** Notes what a page fetches from now on. @param {import('playwright-core').Page} page */
export function watchDownloads(page) {
  /** @type {import('playwright-core').Response[]} */
  const responses = [];
  page.on('response', (response) => response.url().startsWith('http') && responses.push(response));
  return {
    hasCompiler: () => responses.some((response) => response.url().endsWith('.wasm')),
    async gzippedSize() {
      const bodies = await Promise.all(responses.map((response) => response.body()));
      return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    },
  };
}
