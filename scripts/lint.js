// `npm run lint` checks formatting, lints and types.

import { buildPackage } from './support/package.js';
import { run, runTool, start } from './support/shell.js';

// Most of the wasm's build takes one core, which leaves the other to clippy.
const everything = ['--workspace', '--all-targets', '--all-features'];
const clippy = start('cargo', ['clippy', '--locked', ...everything, '--', '-D', 'warnings']);
// The TypeScript sources import declarations that the build generates.
buildPackage({ quick: process.argv.includes('--quick') });
await clippy;
run('cargo', ['fmt', '--all', '--check']);
run('cargo', ['doc', '--locked', '--no-deps', '--package', 'kernport'], {
  env: { ...process.env, RUSTDOCFLAGS: '-D warnings' },
});
runTool('biome', ['ci', '--error-on-warnings']);
runTool('tsc', []);
runTool('tsc', ['--project', 'web']);
