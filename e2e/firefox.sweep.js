// `npm run test:firefox` runs every case, and the playground's examples, in Firefox.

import { buildPackage } from '../scripts/support/package.js';
import { run } from '../scripts/support/shell.js';
import { requireSystemPackages, testPackages } from '../scripts/support/system.js';

requireSystemPackages(testPackages);
buildPackage();

const options = { stdio: 'inherit', env: { ...process.env, KERNPORT_BROWSER: 'firefox' } };
const node = (...args) => run(process.execPath, args, options);
node('e2e/runner/main.js', '--no-build', '--target=firefox');
node('--test', '--test-reporter=spec', 'e2e/playground/browser/every-example.js');
