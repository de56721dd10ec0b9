// How time and memory grow when one measure of the input grows tenfold.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, compileWgsl } from '../../dist/index.js';
import { root } from '../support/shell.js';
import { medianTime, printTable, probe } from './measure.js';

/** @param {number} count @param {(index: number) => string} line */
const repeat = (count, line, separator = '\n') =>
  Array.from({ length: count }, (_, i) => line(i)).join(separator);

/** A kernel that loads `%v0`, and stores `result` after `body`. @param {string} body @param {string} result */
const kernel = (body, result, name = 'k') => `
define spir_kernel void @${name}(ptr addrspace(1) %data) {
entry:
  %v0 = load i32, ptr addrspace(1) %data
${body}
  store i32 ${result}, ptr addrspace(1) %data
  ret void
}`;

/** @type {[string, number, (size: number) => string][]} */
const shapes = [
  [
    'instructions',
    5000,
    (n) =>
      kernel(
        repeat(n, (i) => `%v${i + 1} = ${i % 2 ? 'xor' : 'mul'} i32 %v${i}, %v${i >> 1}`),
        `%v${n}`,
      ),
  ],
  [
    'blocks',
    500,
    (n) => {
      const diamond = (/** @type {number} */ i) => `b${i}:
  %c${i} = icmp ult i32 %v${i}, ${i + 7}
  br i1 %c${i}, label %t${i}, label %j${i}
t${i}:
  %w${i} = atomicrmw add ptr addrspace(1) %data, i32 %v${i} monotonic
  br label %j${i}
j${i}:
  %v${i + 1} = phi i32 [ %w${i}, %t${i} ], [ %v${i}, %b${i} ]
  br label %b${i + 1}`;
      return kernel(`br label %b0\n${repeat(n, diamond)}\nb${n}:`, `%v${n}`);
    },
  ],
  ['kernels', 200, (n) => repeat(n, (i) => kernel(`%v1 = mul i32 %v0, ${i + 3}`, '%v1', `k${i}`))],
  [
    'call depth',
    100,
    (n) => {
      const link = (/** @type {number} */ i) => `define spir_func i32 @f${i}(i32 %x) {
  %y = ${i + 1 < n ? `call spir_func i32 @f${i + 1}(i32 %x)` : 'add i32 %x, 1'}
  %z = mul i32 %y, %x
  ret i32 %z
}`;
      return repeat(n, link) + kernel('%v1 = call spir_func i32 @f0(i32 %v0)', '%v1');
    },
  ],
  [
    'table size',
    20_000,
    (n) =>
      `@table = addrspace(2) constant [${n} x i32] [${repeat(n, (i) => `i32 ${i * 7919}`, ', ')}]` +
      kernel(
        '%p = getelementptr i32, ptr addrspace(2) @table, i32 %v0\n%v1 = load i32, ptr addrspace(2) %p',
        '%v1',
      ),
  ],
];

const path = join(root, '.cache/bench/growth.ll');

export function measure() {
  mkdirSync(join(path, '..'), { recursive: true });
  const rows = shapes.map(([name, size, generate]) => {
    const [small, large] = [cost(generate(size)), cost(generate(10 * size))];
    const ratios = [large.spirv / small.spirv, large.wgsl / small.wgsl, large.memory / small.memory];
    return [name, `${size} to ${10 * size}`, large.spirv, ...ratios];
  });
  printTable(
    'Cost of ten times the input',
    ['input', 'size', 'larger, ms', 'compile', 'compileWgsl', 'memory'],
    rows,
  );

  save(kernel('%v1 = mul i32 %v0, 3', '%v1'));
  const { firstMemory, lastMemory } = probe(path, 10_000);
  printTable(
    "The wasm's memory in KiB",
    ['after 1 compile', 'after 10,000'],
    [[`${firstMemory / 1024}`, `${lastMemory / 1024}`]],
  );
}

/** @param {string} module */
function cost(module) {
  const ir = save(module);
  const { idleMemory, firstMemory } = probe(path, 1);
  return {
    spirv: medianTime(() => compile(ir), { budget: 500 }),
    wgsl: medianTime(() => compileWgsl(ir), { budget: 500 }),
    memory: firstMemory - idleMemory,
  };
}

/** @param {string} module */
function save(module) {
  const ir = Buffer.from(`target triple = "spir"\n${module}\n`);
  writeFileSync(path, ir);
  return ir;
}
