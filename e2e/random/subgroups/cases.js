// Turns random subgroup kernels into cases.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { prelude } from './functions.js';
import { randomSubgroupKernel } from './kernel.js';

export function writeSubgroupCase(folder, seeds) {
  const kernels = seeds.map(randomSubgroupKernel);
  const stem = `s${seeds[0]}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${stem}.cl`), [prelude, ...kernels.map(({ source }) => source)].join('\n\n'));

  const job = { source: `${stem}.cl`, flags: ['-cl-std=CL2.0'], buffers: {}, launches: [], expect: {} };
  for (const { name, groups, groupSize, input, output } of kernels) {
    job.buffers[`${name}_in`] = { type: 'u32', data: input };
    job.buffers[`${name}_out`] = { type: 'u32', length: output.length };
    job.expect[`${name}_out`] = { data: output };
    const args = [{ buffer: `${name}_in` }, { buffer: `${name}_out` }];
    job.launches.push({ kernel: name, global: [groups * groupSize], local: [groupSize], args });
  }
  const path = join(folder, `${stem}.json`);
  writeFileSync(path, JSON.stringify(job));
  return path;
}
