// Compiles the OpenCL C in crate/library to library.ll, which the compiler embeds. That file is a
// sequence of self-contained LLVM modules, each headed by `;; NAME` and defining only NAME, so that
// the compiler parses nothing but what a kernel reaches. `--check` compares instead of writing.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { commands, Exit } from '@yowasp/clang';

const DIRECTORY = new URL('../crate/library/', import.meta.url);
const OUTPUT = new URL('library.ll', DIRECTORY);

const UNITS = [
  ['integer.cl'],
  ['soft_double.cl'],
  ['conversions.cl'],
  ['half.cl'],
  ['fast.cl'],
  ['fused.cl'],
  ['images.cl'],
  ['mipmaps.cl'],
  ['math.cl', '-DWIDTH=32', '-cl-single-precision-constant'],
  ['math.cl', '-DWIDTH=64'],
];

const FLAGS = [
  ...['-target', 'spir', '-cl-std=CL1.2', '-O2', '-S', '-emit-llvm', '-fno-discard-value-names', '-Werror'],
  ...['-ffp-contract=off', '-fno-vectorize', '-fno-slp-vectorize', '-fno-unroll-loops', '-fno-jump-tables'],
  // Only what the sources mark INLINE is inlined; the rest is shared between its callers.
  '-fno-inline',
  // Keeps tests on a float's bits as integer operations: WebGPU's floats may ignore NaN and infinity.
  ...['-Xclang', '-no-implicit-float'],
];

/** What clang writes that the compiler has no use for. */
const NOISE = [
  / *;.*$/gm,
  /,? ![\w.-]+ !\d+/g,
  / #\d+/g,
  /\b(?:range|captures|initializes)\((?:[^()]|\([^()]*\))*\) /g,
  / (?:dso_local|spir_func|noundef|nonnull|readonly|writeonly|tail|(?:local_)?unnamed_addr)\b/g,
];

const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
const sources = readTree(DIRECTORY);
let library = '';
for (const unit of UNITS) library += splitModules(await compile(unit));

if (!values.check) {
  writeFileSync(OUTPUT, library);
} else if (readFileSync(OUTPUT, 'utf8') !== library) {
  console.error('crate/library/library.ll is out of date. Run `npm run library`.');
  process.exitCode = 1;
}

/**
 * @param {URL} directory
 * @returns {import('@yowasp/clang').Tree}
 */
function readTree(directory) {
  return Object.fromEntries(
    readdirSync(directory, { withFileTypes: true }).map((entry) => [
      entry.name,
      entry.isDirectory()
        ? readTree(new URL(`${entry.name}/`, directory))
        : readFileSync(new URL(entry.name, directory), 'utf8'),
    ]),
  );
}

/** @param {string[]} unit A source file and its own flags. */
async function compile(unit) {
  try {
    const files = await commands.clang([...FLAGS, ...unit, '-o', 'unit.ll'], sources);
    return NOISE.reduce((text, noise) => text.replace(noise, ''), String(files?.['unit.ll']));
  } catch (error) {
    // Clang has printed its messages, and its exception would print every source file.
    throw error instanceof Exit ? new Error(`${unit.join(' ')} does not compile.`) : error;
  }
}

/** @param {string} ir */
function splitModules(ir) {
  const items = ir.match(/^define .*?^}|^(?:declare |@)[^\n]*/gms) ?? [];
  const declarations = new Map(items.map((item) => [symbolsOf(item)[0], declarationOf(item)]));
  return items
    .filter((item) => !item.startsWith('declare '))
    .map((item) => {
      const [name, ...used] = symbolsOf(item);
      if (!name?.startsWith('kp_')) throw new Error(`The library's symbol ${name} must start with kp_.`);
      const lines = [`;; ${name}`, ...used.map((symbol) => declarations.get(symbol)), numberValues(item)];
      return `${lines.join('\n')}\n`;
    })
    .join('');
}

/**
 * The symbol that an item defines, then those it uses.
 * @param {string} item
 */
function symbolsOf(item) {
  return [...new Set(item.match(/(?<=@)[\w.-]+/g))];
}

/** @param {string} item */
function declarationOf(item) {
  return item
    .replace(/^define (.*?) \{.*/s, (_, header) => `declare ${header.replace(/ %[\w.-]+/g, '')}`)
    .replace(/^(@\S+ =) (.*?constant \[.*?\]).*/, '$1 external $2');
}

/**
 * Replaces the names of values and blocks by numbers, which are shorter, and which a definition need not
 * state. Parameters keep theirs.
 * @param {string} definition
 */
function numberValues(definition) {
  const names = definition.match(/(?<=^ {2}%)[\w.-]+(?= =)|^[\w.-]+(?=:$)/gm) ?? [];
  const numbers = new Map(names.map((name, index) => [name, String(index)]));
  return definition
    .replace(/(?<=%)[\w.-]+|^[\w.-]+(?=:$)/gm, (name) => numbers.get(name) ?? name)
    .replace(/\n+ *(%\d+ = )?/g, '\n');
}
