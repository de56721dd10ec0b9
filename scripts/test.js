// `npm test` sets up, builds and runs every test. `npm test -- [--quick] PATH...` runs some of e2e/.

import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildPackage } from './support/package.js';
import { fail, root, run, start } from './support/shell.js';
import { requireSystemPackages, testPackages } from './support/system.js';

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' } },
  allowPositionals: true,
});

requireSystemPackages(testPackages);
// Most of the wasm's build takes one core, which leaves the other to the Rust tests.
const rustTests =
  positionals.length === 0 && start('cargo', ['test', '--locked', '--workspace'], { stdio: 'inherit' });
buildPackage(values);
await rustTests;

const files = readdirSync(join(root, 'e2e'), { recursive: true, encoding: 'utf8' })
  .map((path) => join('e2e', path))
  .filter((path) => path.endsWith('.test.js') && !path.includes('node_modules'))
  .filter((path) => positionals.length === 0 || positionals.some((wanted) => path.includes(wanted)));
if (files.length === 0) fail(`no test matches ${positionals.join(' ')}`);
const concurrency = `--test-concurrency=${availableParallelism()}`;
run(process.execPath, ['--test', '--test-reporter=spec', concurrency, ...files], { stdio: 'inherit' });
