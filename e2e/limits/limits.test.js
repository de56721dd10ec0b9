import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { succeed } from '../support/process.js';
import { inputs } from './inputs.js';

const refuse = fileURLToPath(new URL('refuse.js', import.meta.url));
// Without its limit, each input would take many gigabytes or many minutes.
const oneGibibyte = '--wasm-max-mem-pages=16384';
const timeout = 60_000;

for (const [name, { refusal, only }] of Object.entries(inputs)) {
  test(`${name}: refused by name, under a cap on memory and time`, () => {
    for (const target of only ? [only] : ['compile', 'compileWgsl']) {
      assert.match(succeed(process.execPath, [oneGibibyte, refuse, target, name], { timeout }), refusal);
    }
  });
}
