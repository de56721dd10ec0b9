// What a page with one small kernel fetches, as Vite builds it.

import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { kernport } from '../../dist/plugin/index.js';
import { root } from '../support/shell.js';
import { printTable } from './measure.js';

export async function measure() {
  const rows = [];
  for (const example of ['app', 'video-filter']) {
    const [ahead, inPage] = [await download(example, true), await download(example, false)];
    rows.push([`examples/${example}`, ahead, inPage, ahead / inPage]);
  }
  printTable('Download in KB, with gzip', ['page', 'precompiled', 'with the compiler', 'ratio'], rows);
}

/** @param {string} example @param {boolean} precompile */
async function download(example, precompile) {
  const built = await build({
    configFile: false,
    root: join(root, 'examples', example),
    logLevel: 'error',
    resolve: { alias: { 'kernport/webgpu': join(root, 'dist/webgpu/index.js') } },
    plugins: [kernport.vite({ precompile, declarations: false })],
    build: { write: false },
  });
  const files = [built].flat().flatMap((result) => ('output' in result ? result.output : []));
  // A precompiled page fetches what its entry imports, and nothing that is imported later.
  const first = files.flatMap((file) =>
    file.type === 'chunk' && file.isEntry ? [file.fileName, ...file.imports] : [],
  );
  const fetched = files.filter(({ fileName }) => !precompile || [...first, 'index.html'].includes(fileName));
  const sizes = fetched.map((file) => gzipSync(file.type === 'chunk' ? file.code : file.source).length);
  return sizes.reduce((sum, size) => sum + size) / 1000;
}
