import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ask, fail } from '../support/shell.js';

/**
 * The median of an action's times in milliseconds, over at least `runs` runs and `budget` milliseconds.
 * @param {() => unknown} action
 */
export function medianTime(action, { runs = 5, budget = 0 } = {}) {
  const times = [];
  const end = performance.now() + budget;
  while (times.length < runs || performance.now() < end) {
    const start = performance.now();
    action();
    times.push(performance.now() - start);
  }
  return median(times);
}

/** The median time of a whole process, or undefined if it fails. @param {string} command @param {string[]} args */
export function processTime(command, args) {
  const start = () => spawnSync(command, args, { stdio: 'ignore', timeout: 60_000 });
  return start().status === 0 ? medianTime(start) : undefined;
}

/**
 * Compiles a file `count` times in a fresh Node. Times are in milliseconds, and memory in bytes.
 * @param {string} path @param {number} count
 * @returns {{ firstTime: number, idleMemory: number, firstMemory: number, lastMemory: number }}
 */
export function probe(path, count) {
  const script = fileURLToPath(new URL('probe.js', import.meta.url));
  return JSON.parse(ask(process.execPath, [script, path, String(count)]) ?? fail(`${path} does not compile`));
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** @param {number[]} values */
export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** Prints a Markdown table. Numbers keep three digits. @param {string} title @param {string[]} heads @param {(string | number | undefined)[][]} rows */
export function printTable(title, heads, rows) {
  const cells = [heads, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'number' ? String(Number(cell.toPrecision(3))) : (cell ?? '-'))),
  );
  const widths = heads.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  console.log(`\n## ${title}\n`);
  for (const row of cells) {
    const padded = row.map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widths[column] ?? 0));
    console.log(`| ${padded.join(' | ')} |`);
  }
}
