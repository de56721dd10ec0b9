// `npm run lint` checks formatting, lints and types.

import { join } from 'node:path';
import { buildPackage } from './support/package.js';
import { root, run, runTool, start } from './support/shell.js';
import { clang, requireSystemPackages } from './support/system.js';
import { targetFolder } from './support/toolchain.js';

// Most of the wasm's build takes one core, which leaves the other to clippy.
const everything = ['--workspace', '--all-targets', '--all-features'];
const clippy = start('cargo', ['clippy', '--locked', ...everything, '--', '-D', 'warnings']);
// The TypeScript sources import declarations that the build generates.
buildPackage({ quick: process.argv.includes('--quick') });
await clippy;
run('cargo', ['fmt', '--all', '--check']);
// The example stands outside the workspace, and its build script runs clang.
requireSystemPackages([clang(22)]);
const example = {
  cwd: join(root, 'examples/wgpu'),
  env: { ...process.env, CLANG: 'clang-22', CARGO_TARGET_DIR: targetFolder() },
};
run('cargo', ['clippy', '--locked', '--', '-D', 'warnings'], example);
run('cargo', ['fmt', '--check'], example);
run('cargo', ['doc', '--locked', '--no-deps', '--package', 'kernport'], {
  env: { ...process.env, RUSTDOCFLAGS: '-D warnings' },
});
runTool('biome', ['ci', '--error-on-warnings']);
runTool('tsc', []);
runTool('tsc', ['--project', 'web']);
