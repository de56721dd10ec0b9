// `kernport run` on a changed file. Its kernel ends whatever its arguments are.

import '../../support/dawn.js';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { root } from '../../../scripts/support/shell.js';
import { scratchFolder, spawn, writeFiles } from '../../support/process.js';
import { mutateText, mutator } from '../mutate.js';
import { jobs } from '../seeds.js';

const cwd = scratchFolder({
  'k.ll': `target triple = "spir"
define spir_kernel void @k(ptr addrspace(1) %out, i32 %n) {
  store i32 %n, ptr addrspace(1) %out
  ret void
}`,
});
const seed = {
  source: 'k.ll',
  buffers: { out: { type: 'f16', data: [1, 'nan', '-0'] } },
  launches: [{ kernel: 'k', global: [1], args: { out: { buffer: 'out' }, n: { i32: [7] } } }],
};
const mutate = mutator(jobs.map(({ source, ...job }) => job));

export const clear =
  /^kernport: error: (`job.json` (is not a job: |has no `source`)|cannot read `|Kernel `|The )/;

export function make(random, index) {
  if (index % 4 === 0)
    return mutateText(random, JSON.stringify(seed), ['\uFEFF', '\r\n', '\0', '[', '"', '\\']);
  const { images } = random.pick(jobs.filter((job) => job.images));
  const { source, ...job } = { ...seed, images };
  const changed = index % 4 === 1 ? job : mutate(random, job);
  // A range of billions is a valid way to spend minutes.
  return JSON.stringify({ source, ...changed }, (key, value) =>
    ['global', 'size'].includes(key) && Array.isArray(value)
      ? value.map((it) => (it > 256 ? 2 ** 32 : it))
      : value,
  );
}

export function run(text) {
  writeFiles(cwd, { 'job.json': text });
  const args = [join(root, 'dist/cli/main.js'), 'run', 'job.json', '--json'];
  const { status, stdout, stderr } = spawn(process.execPath, args, { cwd, timeout: 60_000 });
  if (status === 1) throw new Error(stderr.replace(/^Warning: .*\n/gm, ''));
  assert.equal(status, 0, stderr);
  assert.deepEqual(Object.keys(JSON.parse(stdout)), ['buffers', 'images', 'stdout']);
}
