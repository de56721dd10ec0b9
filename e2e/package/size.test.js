import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

test('the optimized wasm is at most 750 KB gzipped', () => {
  const { length } = gzipSync(readFileSync(new URL(import.meta.resolve('kernport/kernport.wasm'))));
  assert.ok(length <= 750_000, `it is ${length} bytes`);
});
