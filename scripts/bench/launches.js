// What the sections that time kernels share.

import { fileURLToPath } from 'node:url';
import { ask, fail } from '../support/shell.js';

/** @typedef {import('./workloads.js').Workload} Workload */

/** @param {string} file */
export const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** @param {string} name @param {string[]} flags */
export function irOf(name, flags) {
  const ir = ask('clang-22', [...flags, '-S', '-emit-llvm', '-o', '-', pathOf(`kernels/${name}.cl`)]);
  return ir ?? fail(`clang rejects ${name}`);
}

/** @param {import('../../dist/webgpu/index.js').AnyDevice} device @param {Workload} workload */
export function makeBuffers(device, { type, lengths }) {
  const hash = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    Math.imul(index + 1, 0x9e3779b1) >>> 0;
  return lengths.map((length) => {
    const words = new Uint32Array(length).map(hash);
    return device.buffer(type === 'u32' ? words : new Float32Array(words).map((word) => word / 2 ** 32));
  });
}

/**
 * The least time of a launch, over `rounds` batches. Undefined without pyopencl or a driver.
 * @param {Workload} workload
 * @param {{ device: 'GPU' | 'CPU', batch: number, rounds: number, output?: string }} options `output` is a file for
 *   the last buffer, as the first batch leaves it.
 */
export function timeOpenCl(workload, options) {
  // A system's package is only for the system's Python, which need not be the first on the path.
  const python = ['python3', '/usr/bin/python3'].find((it) => ask(it, ['-c', 'import pyopencl']) === '');
  const args = [pathOf(`kernels/${workload.name}.cl`), JSON.stringify(workload), JSON.stringify(options)];
  return (python && Number(ask(python, [pathOf('opencl.py'), ...args]))) || undefined;
}

/** @param {ArrayLike<number | bigint>} output @param {ArrayLike<number | bigint>} expected */
export function agree(output, expected) {
  const slack = expected instanceof Float32Array ? 1e-3 : 0;
  for (let index = 0; index < expected.length; index++) {
    const value = Number(expected[index]);
    if (!(Math.abs(Number(output[index]) - value) <= slack * (1 + Math.abs(value)))) return false;
  }
  return true;
}
