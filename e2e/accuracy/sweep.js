// `npm run accuracy` measures every float function, and prints the worst errors as a Markdown table.

import { parseArgs } from 'node:util';
import { buildPackage } from '../../scripts/support/package.js';
import { fail } from '../../scripts/support/shell.js';
import { requireSystemPackages, testPackages } from '../../scripts/support/system.js';
import { listOption } from '../support/options.js';
import { boundOf, checks } from './checks.js';

const usage = `npm run accuracy -- [PART OF A NAME]... [options]

  --target LIST  webgpu, vulkan            (webgpu,vulkan)
  --type LIST    float, double, half       (all)
  --count N      random inputs for each    (10000)
  --seed N       for the random inputs     (1)
  --no-build     use dist/ as it is`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    target: { type: 'string', default: 'webgpu,vulkan' },
    type: { type: 'string', default: 'float,double,half' },
    count: { type: 'string', default: '10000' },
    seed: { type: 'string', default: '1' },
    'no-build': { type: 'boolean' },
    help: { type: 'boolean' },
  },
});
if (values.help) {
  console.log(usage);
  process.exit(0);
}

const targetNames = listOption(values, 'target', ['webgpu', 'vulkan']);
const types = listOption(values, 'type', ['float', 'double', 'half']);
const sampling = { count: Number(values.count), seed: Number(values.seed) };
if (!Object.values(sampling).every((n) => Number.isInteger(n) && n >= 0)) {
  fail('--count and --seed take whole numbers');
}
const chosen = checks.filter(
  ({ name }) => !positionals.length || positionals.some((part) => name.includes(part)),
);
if (chosen.length === 0) fail(`no function matches ${positionals.join(' ')}`);

requireSystemPackages(testPackages);
if (!values['no-build']) buildPackage({});
// This imports the package, which must be built first.
const { measure, openTargets } = await import('./measure.js');
const targets = await openTargets(targetNames);

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
printRow(['Function', 'Bound', ...types]);
printRow(['---', '---:', ...types.map(() => '---:')]);
for (const check of chosen) {
  const cells = [];
  for (const type of types) cells.push(check.types.includes(type) ? await cellFor(check, type) : '');
  printRow([`\`${check.name}\``, check.bound || 'exact', ...cells]);
}
for (const target of targets) await target.close();

async function cellFor(check, type) {
  const { error, failure } = await measure(targets, check, type, sampling);
  if (!failure) return boundOf(check, type) === 0 ? 'exact' : error.toFixed(2);
  console.error(`FAIL ${failure}`);
  process.exitCode = 1;
  return 'FAIL';
}
