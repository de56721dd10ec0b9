// A job's text in the playground: read, fitted to the kernels, written again, animated and viewed.

import assert from 'node:assert/strict';
import { compileWgsl } from 'kernport';
import { playground } from '../../playground/modules.js';
import { mutateText, mutator } from '../mutate.js';
import { irOf, jobs, someCase } from '../seeds.js';
import { clear as clearForJob } from './job.js';

const { parseJob, jobText, fitJob, completeView, launchesFor, sizesOf, withSizes } = playground;
const mutate = mutator(jobs);
const outputs = new Map();

export const clear = new RegExp(`${clearForJob.source}|^Not JSON`);

export async function make(random, index) {
  const seed = someCase(random, index, ({ job }) => JSON.stringify(job).length < 5000);
  if (!outputs.has(seed)) {
    const ir = String(await irOf(seed));
    outputs.set(seed, { ir, module: compileWgsl(ir) });
  }
  const nested = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
  const job = random.oneIn(4) ? random.pick(jobs) : seed.job;
  // A fitted job has the formulas and types that the form keeps.
  const start = random.oneIn(2) ? JSON.parse(jobText(fitJob(job, outputs.get(seed)).job)) : job;
  const text = JSON.stringify(random.oneIn(4) ? start : mutate(random, start));
  const pieces = ['e999', '0', '-', `"x":${nested},`];
  return { built: outputs.get(seed), text: random.oneIn(8) ? mutateText(random, text, pieces) : text };
}

export function run({ built, text }) {
  let given;
  try {
    given = parseJob(text);
  } catch (error) {
    throw error instanceof SyntaxError ? new Error('Not JSON') : error;
  }
  assert.deepEqual(JSON.parse(jobText(given)), given);
  const job = parseJob(jobText(fitJob(given, built).job));
  assert.equal(jobText(withSizes(job, sizesOf(job)).launches), jobText(job.launches));
  launchesFor(job, built.module, { index: 1, seconds: 0.5, pointer: [0, 1] });
  const { width = 1 } = completeView({ job, built }, {}) ?? {};
  assert.ok(Number.isInteger(width) && width > 0);
}
