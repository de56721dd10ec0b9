import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { root } from '../support/shell.js';
import { printTable } from './measure.js';

export function measure() {
  const wasm = readFileSync(join(root, 'dist/generated/wasm/kernport_bg.wasm'));
  const sizes = [wasm, gzipSync(wasm, { level: 9 }), brotliCompressSync(wasm)].map(
    ({ length }) => length / 1000,
  );
  printTable('Size in KB', ['', 'raw', 'gzip', 'brotli'], [['the wasm, builtin library included', ...sizes]]);
}
