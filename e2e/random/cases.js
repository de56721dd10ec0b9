// Turns random kernels into cases, whose expectations come from the same source compiled for the CPU.

import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { root } from '../../scripts/support/shell.js';
import { standard } from '../runner/matrix.js';
import { seeded } from './expressions.js';
import { program, shape } from './kernels.js';

const folder = join(root, '.cache/random');
const reference = fileURLToPath(new URL('reference.c', import.meta.url));
const flags = ['-cl-std=CL1.2', '-fno-strict-aliasing'];

const configurations = [
  { opt: 'O2' },
  { opt: 'O0', arch: 'spir64', features: 'none' },
  { opt: 'O3', arch: 'spir64' },
  { opt: 'O2', clang: '14', features: 'none' },
  { opt: 'O1', clang: '19', arch: 'spir64' },
  { opt: 'O0', clang: '14' },
  { opt: 'O3', features: 'none' },
];

/** Writes one case with a kernel for each of `count` seeds, and gives what `runCases` takes. */
export function randomCase(firstSeed, count) {
  const seeds = Array.from({ length: count }, (_, at) => firstSeed + at);
  const names = seeds.map((_, position) => `k${position}`);
  const [source, executable, path] = ['cl', 'exe', 'json'].map((ending) =>
    join(folder, `${firstSeed}.${ending}`),
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(source, program(seeds));

  const random = seeded(firstSeed);
  const inputs = Array.from({ length: shape.inputs }, () => random.next() >>> random.pick([0, 0, 8, 28]));
  const forCpu = ['-w', '-O0', '-fsigned-char', `-DKERNELS=${names}`, reference, source];
  execFileSync('clang-22', [...forCpu, '-o', executable]);
  const lines = execFileSync(executable, inputs.map(String), { encoding: 'utf8' }).split('\n');
  rmSync(executable);

  const job = {
    source: `${firstSeed}.cl`,
    flags,
    buffers: { in: { type: 'u32', data: inputs } },
    launches: [],
    expect: {},
  };
  for (const [position, kernel] of names.entries()) {
    const words = lines[position].split(' ').map(Number);
    const written = {
      [`${kernel}_out`]: words.slice(0, shape.outputs),
      [`${kernel}_spare`]: words.slice(shape.outputs),
    };
    for (const [name, data] of Object.entries(written)) {
      job.buffers[name] = { type: 'u32', length: data.length };
      job.expect[name] = { data };
    }
    const args = ['in', ...Object.keys(written)].map((buffer) => ({ buffer }));
    job.launches.push({ kernel, global: [shape.items], local: [shape.groupSize], args });
  }
  writeFileSync(path, JSON.stringify(job));
  return { path, configuration: { ...standard, ...random.pick(configurations) } };
}
