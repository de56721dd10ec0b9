// `npm run random -- [--count N] [--seed N]` compares both back ends with the CPU on random kernels.
// Their sources and cases stay in .cache/random, where `npm run cases` can run one again.

import { parseArgs } from 'node:util';
import { buildPackage } from '../../scripts/support/package.js';
import { requireSystemPackages, testPackages } from '../../scripts/support/system.js';
import { runCases } from '../runner/run.js';
import { randomCase } from './cases.js';

const kernelsPerCase = 5;
const casesPerRound = 20;

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '5000' },
    seed: { type: 'string', default: '1000' },
    target: { type: 'string', default: 'webgpu,vulkan' },
    quick: { type: 'boolean', default: false },
    'no-build': { type: 'boolean', default: false },
  },
});
requireSystemPackages(testPackages);
if (!values['no-build']) buildPackage({ quick: values.quick });

const [first, count] = [Number(values.seed), Number(values.count)];
let failures = 0;
const report = ({ label, problem }) => {
  if (!problem) return;
  failures++;
  console.log(`FAIL ${label}: ${problem.replace(/\s+/g, ' ').slice(0, 300)}`);
};
for (let done = 0; done < count; ) {
  const runs = [];
  for (; done < count && runs.length < casesPerRound; done += kernelsPerCase) {
    runs.push(randomCase(first + done, kernelsPerCase));
  }
  await Promise.all(values.target.split(',').map((target) => runCases(target, runs, { report })));
  console.log(`${done} kernels, ${failures} failures`);
}
process.exitCode = failures > 0 ? 1 : 0;
