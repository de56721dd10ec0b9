import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { format } from '../../dist/webgpu/printf/format.js';
import { readPrintf } from '../../dist/webgpu/printf/records.js';

const view = (array) => new DataView(array.buffer);
const print = (template, ...arrays) => format(template, arrays.map(view), (id) => ['even'][id]);

test("scalars print as the C library's printf prints them", (t) => {
  const modifiers = ['', '-', '+', ' ', '#', '0', '+0', '-#'].flatMap((flags) =>
    ['', '12'].flatMap((width) =>
      ['', '.0', '.1', '.7', '.25'].map((precision) => flags + width + precision),
    ),
  );
  const templates = (endings) => modifiers.flatMap((modifier) => endings.map((end) => `%${modifier}${end}`));
  const floats = [
    0, -0, 0.5, 1.5, 2.5, -0.125, 0.1, 9.5, 99.99996, 1e-4, 1e-5, 123456, 1e6, 1e21, 1e23, 1e-300,
  ];
  floats.push(Number.MAX_VALUE, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, Number.NaN);
  const integers = [0n, 1n, -1n, 8n, 255n, 32768n, -(2n ** 31n), 2n ** 63n - 1n, -(2n ** 63n)];
  const groups = [
    ['double', templates([...'feEgG']), floats.map((value) => Float64Array.of(value))],
    [
      'double',
      ['%a', '%A', '%#a', '%020a', '%.3a'],
      floats.slice(0, 16).map((value) => Float64Array.of(value)),
    ],
    [
      'double',
      ['%.1100f', '%.900e', '%.900g', '%#.900g'],
      [...floats, 5e-324].map((value) => Float64Array.of(value)),
    ],
    ['long', templates(['ld', 'lu', 'lx', 'lo']), integers.map((value) => BigInt64Array.of(value))],
    ['int', templates(['d', 'X', 'hhd', 'hu', 'hi']), integers.map((value) => BigInt64Array.of(value))],
  ];

  const loops = groups.map(([type, formats, values]) => {
    const bits = values.map((value) => `${new BigUint64Array(value.buffer)[0]}ul`);
    return `{ const char *formats[] = ${JSON.stringify(formats).replace('[', '{').replace(']', '}')};
      union { unsigned long bits; ${type} value; } values[] = {${bits.map((word) => `{${word}}`)}};
      for (int f = 0; f < ${formats.length}; f++) for (int v = 0; v < ${values.length}; v++)
        printf(formats[f], values[v].value), printf("\\n"); }`;
  });
  const folder = mkdtempSync(join(tmpdir(), 'kernport-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const input = `int printf(const char *, ...); int main() { ${loops.join('\n')} }`;
  execFileSync('cc', ['-x', 'c', '-', '-o', join(folder, 'print')], { input });
  const lines = execFileSync(join(folder, 'print'), { encoding: 'utf8' }).split('\n').values();

  for (const [, formats, values] of groups) {
    for (const template of formats) {
      for (const value of values)
        assert.equal(print(template, value), lines.next().value, `${template} ${value}`);
    }
  }
});

test('a float argument keeps its exact value', () => {
  assert.equal(print('%.10f', Float32Array.of(0.1)), '0.1000000015');
});

test('vectors print each lane, with commas', () => {
  assert.equal(print('%2.1v4hlf', Float32Array.of(1, 2.25, -3, 4)), '1.0,2.2,-3.0,4.0');
  assert.equal(
    print('%#v2hhx|%v3hd', Uint8Array.of(250, 1, 0, 0), Int16Array.of(1, -2, 3, 9)),
    '0xfa,0x1|1,-2,3',
  );
  assert.equal(print('%v2hg %v2lg', Uint16Array.of(0x3c00, 0xc100), Float64Array.of(0.1, 2)), '1,-2.5 0.1,2');
});

test('strings, characters and percent signs', () => {
  const id = Uint32Array.of(0);
  assert.equal(
    print('[%6s][%-6s][%.2s]%3c 9%%', id, id, id, Int32Array.of(65)),
    '[  even][even  ][ev]  A 9%',
  );
});

test('what is no conversion, has no argument or is too wide stays as it is', () => {
  assert.equal(print('%y %d %d', Int32Array.of(7)), '%y 7 %d');
  const args = [1, 2, 3].map((value) => Int32Array.of(value));
  assert.equal(print('%999999999d %.999999999f %d', ...args), '%999999999d %.999999999f 3');
});

test('a few records that would print gigabytes are cut short, with a warning', () => {
  const records = new Uint32Array(1 << 18);
  records[0] = records.length - 1;
  const strings = [{ id: 0, text: '%9999v4hhd', argumentSizes: [4] }];
  const { stdout, warnings } = readPrintf('k', new Uint8Array(records.buffer), strings);
  assert.equal(stdout.length, 64 << 20);
  assert.match(warnings[0], /`k` printed more than the limit of 64 MiB/);
});
