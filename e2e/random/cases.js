// Turns random kernels into cases, whose expectations come from the same source compiled for the CPU.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/support/shell.js';
import { standard } from '../runner/matrix.js';
import { prelude, randomKernel } from './generate/kernel.js';
import { seeded, times } from './generate/seeded.js';
import { runOnCpu } from './reference.js';
import { writeSubgroupCase } from './subgroups/cases.js';

const folder = join(root, '.cache/random');
const flags = ['-cl-std=CL2.0', '-fno-strict-aliasing'];

/** Starting clang costs more than a kernel does, so this many share a case. */
const kernelsPerCase = 5;

/**
 * Writes the cases for `count` seeds from `first` on, and gives what `runCases` takes. A seed alone decides
 * a kernel, its inputs and how it is compiled, so one that fails can be run again by itself.
 */
export function* randomCases(first, count) {
  for (const { seeds, configuration } of batches(first, count))
    yield { path: writeCase(seeds), configuration };
}

/** The same for kernels that call subgroup functions, some of which clang 14 does not know. */
export function* randomSubgroupCases(first, count) {
  for (const { seeds, configuration } of batches(first, count)) {
    const clang = configuration.clang === '14' ? '19' : configuration.clang;
    yield { path: writeSubgroupCase(folder, seeds), configuration: { ...configuration, clang } };
  }
}

function* batches(first, count) {
  const end = first + count;
  for (let batch = Math.floor(first / kernelsPerCase); batch * kernelsPerCase < end; batch++) {
    const all = times(kernelsPerCase, (index) => batch * kernelsPerCase + index);
    const seeds = all.filter((seed) => seed >= first && seed < end);
    yield { seeds, configuration: randomConfiguration(seeded(~batch)) };
  }
}

function randomConfiguration({ pick }) {
  return {
    ...standard,
    clang: pick(['14', '19', '22', '22']),
    opt: pick(['O0', 'O1', 'O2', 'O2', 'O3']),
    arch: pick(['spir', 'spir64']),
    features: pick(['all', 'all', 'all', 'none']),
  };
}

function writeCase(seeds) {
  const kernels = seeds.map(randomKernel);
  const stem = join(folder, String(seeds[0]));
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${stem}.cl`, [prelude, ...kernels.map(({ source }) => source)].join('\n\n'));
  const results = runOnCpu(`${stem}.cl`, flags, kernels);

  const job = { source: `${seeds[0]}.cl`, flags, buffers: {}, launches: [], expect: {} };
  for (const { name, groups, groupSize, contents } of kernels) {
    const args = [];
    for (const [argument, words] of Object.entries(contents)) {
      const buffer = `${name}_${argument}`;
      const start = words.some(Boolean) ? { data: [...words] } : { length: words.length };
      job.buffers[buffer] = { type: 'u32', ...start };
      job.expect[buffer] = { data: results.splice(0, words.length) };
      args.push({ buffer });
    }
    job.launches.push({ kernel: name, global: [groups * groupSize], local: [groupSize], args });
  }
  writeFileSync(`${stem}.json`, JSON.stringify(job));
  return `${stem}.json`;
}
