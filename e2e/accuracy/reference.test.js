// The sweep is only as good as its judge.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { errorInUlps, mp, roundTo } from './exact.js';
import { formats } from './formats.js';

const { float, double, half } = formats;

test('errors are counted in units of the exact value', () => {
  assert.equal(errorInUlps(float, 1 + 3 * 2 ** -23, 1), 3);
  assert.equal(errorInUlps(double, 1, mp.add(1, 2 ** -54)), 0.25);
  assert.equal(errorInUlps(half, 0, 2 ** -23), 2);
  assert.equal(errorInUlps(half, Infinity, 65504), 1);
});

test('a wrong sign or special value is infinitely wrong', () => {
  const pairs = [
    [0, -0],
    [NaN, 1],
    [1, NaN],
    [1e308, Infinity],
    [-5e-324, 5e-324],
  ];
  for (const [got, exact] of pairs) assert.equal(errorInUlps(double, got, exact), Infinity);
});

test('rounding sees bits far below the last place', () => {
  assert.equal(roundTo(double, mp.fma(1 + 2 ** -52, 1.5, -(2 ** -900))), 1.5 + 2 ** -52);
  assert.equal(roundTo(double, mp.fma(1 + 2 ** -52, 1.5, 0)), 1.5 + 2 ** -51);
  assert.equal(roundTo(float, 2n ** 62n + 1n, 'rtp'), 2 ** 62 + 2 ** 39);
  assert.equal(roundTo(half, -1e9, 'rtp'), -65504);
});

test('every half survives decoding and encoding', () => {
  for (let bits = 0; bits < 0x10000; bits++) {
    if ((bits & 0x7fff) <= 0x7c00) assert.equal(half.encode(half.decode(bits)), bits);
  }
});
