import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playground } from '../modules.js';

const { parseValue, parseValues, evaluate } = playground;

test('a typed number is read as C reads it', () => {
  for (const [text, type, value] of [
    [' 2.5f ', 'f32', 2.5],
    ['−1e-3', 'f64', -0.001],
    ['-INF', 'f32', '-inf'],
    ['1e3', 'i32', 1000],
    ['7u', 'u8', 7],
    ['0xff', 'u8', 255],
    ['0xFFFFFFFF', 'i32', -1],
    ['-9223372036854775808', 'i64', '-9223372036854775808'],
  ]) {
    assert.equal(parseValue(text, type), value);
  }
});

test('one that its type cannot hold is refused', () => {
  for (const [text, type, message] of [
    ['2,5', 'f32', /not a number. Write a point/],
    ['1 000', 'i32', /not a number/],
    ['', 'f32', /missing/],
    ['12.5', 'i32', /not a whole number/],
    ['nan', 'i32', /not a whole number/],
    ['-1', 'u32', /from 0 to 4294967295/],
    ['3000000000', 'i32', /does not fit i32/],
    ['1e39', 'f32', /too large for f32/],
    ['70000', 'f16', /too large for f16/],
  ]) {
    assert.throws(() => parseValue(text, type), { message }, text);
  }
});

test('a list has one kind of comma', () => {
  for (const text of ['1, 2.5, -3', '1,2.5,-3', '[1 2.5 -3]', '(1; 2.5; -3)', '1, 2.5, -3, ']) {
    assert.deepEqual(parseValues(text, 'f32'), [1, 2.5, -3], text);
  }
  for (const text of ['1,5;2,25', '1,5 2,25', '1,024', '1,,3', '(5.00)', '1, (5.00)', '']) {
    assert.throws(
      () => parseValues(text, 'f32'),
      /one number or several|missing|negative|not a number/,
      text,
    );
  }
});

test('sizes are numbers or formulas', () => {
  const sizes = { n: 1000, width: 6, x: 2 };
  for (const text of ['640, 400', '640×400', '640 x 400', '640x400'])
    assert.deepEqual(evaluate(text, {}), [640, 400]);
  assert.deepEqual(evaluate('4*width * x, n / 256, n - 1', sizes), [48, 4, 999]);
  for (const [text, message] of [
    ['1,024', /Write 1024 or 1, 24/],
    ['1 024', /neither a whole number/],
    ['12.5', /neither a whole number/],
    ['0x10', /neither a whole number/],
    ['n / 0', /neither a whole number/],
    ['8,', /missing/],
    ['constructor', /no size called “constructor”. The sizes are n, width, x/],
  ]) {
    assert.throws(() => evaluate(text, sizes), { message }, text);
  }
});
