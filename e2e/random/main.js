// `npm run random -- [--count N] [--seed N] [--target LIST] [--subgroups]` compares targets with the CPU on random kernels.
// Their sources and cases stay in .cache/random, where `npm run cases` can run one again.

import { parseArgs } from 'node:util';
import { buildPackage } from '../../scripts/support/package.js';
import { requireSystemPackages, testPackages } from '../../scripts/support/system.js';
import { runCases, targetNames } from '../runner/run.js';
import { listOption } from '../support/options.js';
import { randomCases, randomSubgroupCases } from './cases.js';

const kernelsPerRound = 250;

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '5000' },
    seed: { type: 'string', default: '1000' },
    target: { type: 'string', default: 'vulkan,webgpu,deno,cpu' },
    subgroups: { type: 'boolean', default: false },
    quick: { type: 'boolean', default: false },
    'no-build': { type: 'boolean', default: false },
  },
});
const targets = listOption(values, 'target', targetNames);
requireSystemPackages(testPackages);
if (!values['no-build']) buildPackage({ quick: values.quick });

const first = Number(values.seed);
const count = Number(values.count);
let failures = 0;
const report = ({ label, problem }) => {
  if (!problem) return;
  failures++;
  console.log(`FAIL ${label}: ${problem.replace(/\s+/g, ' ').slice(0, 300)}`);
};
for (let done = 0; done < count; done += kernelsPerRound) {
  const size = Math.min(kernelsPerRound, count - done);
  const runs = [...(values.subgroups ? randomSubgroupCases : randomCases)(first + done, size)];
  await Promise.all(targets.map((target) => runCases(target, runs, { report })));
  console.log(`${done + size} kernels, ${failures} failures`);
}
process.exitCode = failures > 0 ? 1 : 0;
