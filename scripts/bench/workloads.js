// The launches that the kernels in kernels/ are timed on.

/**
 * @typedef {object} Workload
 * @property {string} name
 * @property {number[]} global
 * @property {number[]} local
 * @property {'u32' | 'f32'} type Of all its buffers.
 * @property {number[]} lengths Of its buffers. The last is the output.
 * @property {number[]} values Its other arguments. One that is not whole is a float.
 */

/** Each takes some milliseconds on a software adapter, and enough to fill it on a GPU. @param {boolean} isGpu */
export function workloads(isGpu) {
  const pick = (/** @type {number} */ software, /** @type {number} */ gpu) => (isGpu ? gpu : software);
  const [vectors, matrix, words] = [pick(1 << 18, 1 << 21), pick(96, 2048), pick(1 << 21, 1 << 25)];
  const [items, bodies, side] = [pick(1 << 14, 1 << 22), pick(1536, 1 << 15), pick(512, 4096)];
  const [summers, blocks] = [pick(1 << 13, 1 << 18), pick(1 << 14, 1 << 20)];
  /** @type {[string, number[], number[], Workload['type'], number[], number[]][]} */
  const rows = [
    ['saxpy', [vectors], [64], 'f32', [4 * vectors, 4 * vectors], [vectors, 1.5]],
    ['sgemm', [matrix, matrix], [16, 16], 'f32', Array(3).fill(matrix ** 2), [matrix]],
    ['reduction', [summers], [128], 'u32', [words, summers / 128], [words]],
    ['scan', [items], [128], 'u32', [items, items], []],
    ['histogram', [summers / 2], [256], 'u32', [words / 4, 256], [words / 4]],
    ['nbody', [bodies], [64], 'f32', [4 * bodies, 4 * bodies], [bodies, 0.5]],
    ['stencil', [side, side], [16, 8], 'f32', [side ** 2, side ** 2], [side]],
    ['sha256', [blocks], [64], 'u32', [16 * blocks, 64, 8 * blocks], []],
    ['filter', [side, side], [16, 8], 'u32', [side ** 2, side ** 2], [side]],
  ];
  return rows.map(([name, global, local, type, lengths, values]) => ({
    name,
    global,
    local,
    type,
    lengths,
    values,
  }));
}

/** @param {boolean} isGpu @returns {Workload} */
export function arithmetic(isGpu) {
  const items = isGpu ? 1 << 21 : 4096;
  return {
    name: 'arithmetic',
    global: [items],
    local: [64],
    type: 'u32',
    lengths: [items, items],
    values: [256],
  };
}

/** Those that are written in both CUDA and OpenCL. @param {boolean} isGpu @returns {Workload[]} */
export function twins(isGpu) {
  const [sgemm, sum] = ['sgemm', 'reduction'].map((name) => workloads(isGpu).find((it) => it.name === name));
  if (!sgemm || !sum) throw new Error('a workload is missing');
  const [[words = 0], [threads = 0]] = [sum.lengths, sum.global];
  return [sgemm, { ...sum, name: 'warp-reduction', lengths: [words, threads / 32] }];
}
