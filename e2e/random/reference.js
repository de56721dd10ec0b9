// Compiles random kernels for the CPU, unoptimized, and runs them there with `reference.c`.

import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder, succeed } from '../support/process.js';

const besideThis = (name) => fileURLToPath(new URL(name, import.meta.url));
const folder = scratchFolder();
const host = join(folder, 'reference.o');
const executable = join(folder, 'reference');
succeed('clang-22', ['-c', besideThis('reference.c'), '-o', host]);

/** The final words of all the kernels' buffers, in order. */
export function runOnCpu(source, flags, kernels) {
  const forCpu = ['-w', '-O0', '-fsigned-char', '-rdynamic', '-include', besideThis('reference.h')];
  succeed('clang-22', [...forCpu, ...flags, source, host, '-o', executable]);

  const names = kernels.map(({ name }) => name);
  const words = kernels.flatMap(({ groups, groupSize, contents }) => [
    groups,
    groupSize,
    ...Object.values(contents).flatMap((buffer) => [buffer.length, ...buffer]),
  ]);
  const output = succeed(executable, names, { input: Uint32Array.from(words), encoding: 'buffer' });
  return [...new Uint32Array(new Uint8Array(output).buffer)];
}
