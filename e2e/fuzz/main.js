// `npm run fuzz:host -- [--seconds N] [--seed N] [--only TARGET] [--input N]` fuzzes what JavaScript parses.

import { inspect, parseArgs } from 'node:util';
import { buildPackage } from '../../scripts/support/package.js';
import { fail } from '../../scripts/support/shell.js';
import { fuzz, targets } from './run.js';

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '60' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string' },
    input: { type: 'string' },
    quick: { type: 'boolean', default: false },
    'no-build': { type: 'boolean', default: false },
  },
});
const { seconds, seed, only, input } = values;
if (only && !targets.includes(only)) fail(`the targets are ${targets.join(', ')}`);
if (!values['no-build']) buildPackage(values);

const chosen = only ? [only] : targets;
const extent = input ? { first: Number(input), count: 1 } : { seconds: seconds / chosen.length };
for (const target of chosen) {
  const { results, refusals, faults } = await fuzz(target, { seed: Number(seed), ...extent });
  console.log(`${target}: ${results} results, ${refusals} refusals, ${faults.length} kinds of fault`);
  for (const { index, error, given } of faults) {
    console.log(`\n--only ${target} --seed ${seed} --input ${index}\n${error.stack.slice(0, 1000)}`);
    if (input) console.log(inspect(given, { depth: 8 }));
    process.exitCode = 1;
  }
}
