// The cases prove nothing unless their comparison can fail.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compare } from '../runner/compare.js';

function passes(type, got, expectation) {
  const job = { buffers: { x: { type } }, expect: { x: expectation } };
  return compare(job, { buffers: { x: got }, images: {}, stdout: '', warnings: [] }).length === 0;
}

test('values are exact unless a bound is given', () => {
  const next = Float32Array.of(1 + 2 ** -22);
  assert.ok(!passes('f32', next, { data: [1] }));
  assert.ok(!passes('f32', next, { data: [1], ulp: 1 }));
  assert.ok(passes('f32', next, { data: [1], ulp: 2 }));
  assert.ok(passes('f32', next, { data: [1], abs: 1e-6 }));
  assert.ok(!passes('f32', next, { data: [1], rel: 1e-7 }));
  assert.ok(!passes('f32', next, { data: [-1], ulp: 4 }));
  assert.ok(!passes('u64', BigUint64Array.of(2n ** 60n + 1n), { data: [String(2n ** 60n)] }));
  assert.ok(passes('f16', Uint16Array.of(0x3c01), { data: [1], ulp: 1 }));
  assert.ok(!passes('f16', Uint16Array.of(0x3c01), { data: [1] }));
  assert.ok(!passes('u8', Uint8Array.of(1, 2), { data: [1] }));
});

test('special values match only their like', () => {
  assert.ok(passes('f32', Float32Array.of(Number.NaN, -0, 1 / 0, 5), { data: ['nan', 0, 'inf', null] }));
  assert.ok(!passes('f32', Float32Array.of(1 / 0), { data: [3.4028235e38], ulp: 4 }));
  assert.ok(!passes('f32', Float32Array.of(Number.NaN), { data: [0], abs: 1e30 }));
});

test('printed lines are compared in any order, and none may be missing or extra', () => {
  const problems = (stdout) => compare({ expect: {}, stdout: ['a', 'b'] }, { stdout, warnings: [] }).length;
  assert.deepEqual(['b\na\n', 'a\n', 'a\nb\nc\n', ''].map(problems), [0, 1, 1, 1]);
});
