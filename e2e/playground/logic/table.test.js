import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playground } from '../modules.js';

const { readTable, valuesOf, linesOfJson } = playground;
const read = (text, chosen, type = 'f64') => valuesOf(readTable(text, 'x', chosen), type);

test('the same numbers are read however a spreadsheet saves them', () => {
  for (const text of [
    '1.5,-2.25\n1000,4\n',
    '1,5;-2,25\r\n1000;4\r\n',
    'a;b\r1,5;-2,25\r1.000,0;4',
    '1.5\t−2.25\n1,000\t4\n\n\n',
    '"a, b","c\nd"\n"1.5","(2.25)"\n"1,000.00","4"\n',
    '  1.5   -2.25\n 1e3\t4 \n',
    'Report of 2024\n\nname,a,b,\nfirst,1.5,-2.25,\n,,,\nsecond,1000,4,\nTotal,1001.5,1.75,\n',
    'sep=;\n1,5;-2,25\n1\u202f000;+4',
    '# 2 rows\n1.5 | -2.25\n1000 | 4',
    'id,X\n1,1.5\n2,-2.25\n3,1000\n4,4',
    linesOfJson('[[1.5, -2.25], [1000, 4]]'),
  ]) {
    assert.deepEqual(read(text), [1.5, -2.25, 1000, 4], JSON.stringify(text));
  }
  assert.deepEqual(read('1,5;2,25'), [1.5, 2.25]);
  assert.deepEqual(read('(5.00)'), [-5]);
  assert.deepEqual(read('nan\n-Infinity\n-0'), ['nan', '-inf', '-0']);
  assert.deepEqual(read('18446744073709551615', {}, 'u64'), ['18446744073709551615']);
});

test('what is wrong or ambiguous is refused with its line and its cause', () => {
  for (const [text, message, type] of [
    ['', /no numbers/],
    ['price\n', /no numbers/],
    ['1,,3', /^Line 1, column 2: The cell is empty/],
    ['1\n\n3', /^Line 2, column 1: The cell is empty/],
    ['"a\nb",c\n1,2\n3,n/a', /^Line 4, column 2: “n\/a” is not a number/],
    ['$5\n6', /^Line 1, column 1: “\$5” is not a number/],
    ['n/a\n6', /^Line 1, column 1: “n\/a” is not a number/],
    ['a,b\n5 kg,1\n6 kg,2', /^Line 2, column 1: “5 kg” is not a number/],
    ['a,b\n1,2\n3,1,000\n4,5', /^Line 3 has 3 cells, but most lines have 2/],
    ['1,2\n1,2,3\n4,5,6', /^Line 1 has 2 cells/],
    ['1,5\n2,25', /^Line 1: “1,5” may be one number or several/],
    ['price\n1,024\n2,048', /^Line 2: “1,024” may be one number or several/],
    ['a;b\n1;1.234', /^Line 2: “1.234” may have decimals or thousands/],
    ['1.5;2,5', /^Line 1, column 2: “2,5” is not a number with a decimal point/],
    ['1\n2.5', /^Line 2, column 1: “2.5” is not a whole number/, 'i32'],
    ['1\n256', /^Line 2, column 1: “256” does not fit u8/, 'u8'],
    [linesOfJson('[9007199254740993]'), /needs all of its digits/, 'i64'],
    ['1\0\n\u00002\0', /not UTF-8/],
  ]) {
    assert.throws(() => read(text, {}, type), { message }, JSON.stringify(text));
  }
});

test("the user's choices settle it", () => {
  assert.deepEqual(read('1,5\n2,25', { separator: 'commas' }), [1, 5, 2, 25]);
  assert.deepEqual(read('1,5\n2,25', { separator: 'none' }), [1.5, 2.25]);
  assert.deepEqual(read('1;1.234', { decimalMark: ',' }), [1, 1234]);
  assert.deepEqual(read('id,2020\n1,2\n3,4\n5,6', { firstLine: 2, lastLine: 3, columns: [1] }), [2, 4]);
});

test('too many values are refused', () => {
  assert.throws(() => read(`${'1;'.repeat(1024)}1\n`.repeat(1024)), /limit of 1,048,576 values/);
});
