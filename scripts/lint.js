// `npm run lint` checks formatting, lints and types.

import { buildPackage } from './support/package.js';
import { run, runTool } from './support/shell.js';

// The TypeScript sources import declarations that the build generates.
buildPackage({ quick: process.argv.includes('--quick') });
run('cargo', ['fmt', '--all', '--check']);
run('cargo', [
  'clippy',
  '--locked',
  '--workspace',
  '--all-targets',
  '--all-features',
  '--',
  '-D',
  'warnings',
]);
run('cargo', ['doc', '--locked', '--no-deps', '--package', 'kernport'], {
  env: { ...process.env, RUSTDOCFLAGS: '-D warnings' },
});
runTool('biome', ['ci', '--error-on-warnings']);
runTool('tsc', []);
runTool('tsc', ['--project', 'web']);
