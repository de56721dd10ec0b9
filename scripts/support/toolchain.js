// What building needs: the npm dependencies, and a Rust that can target WebAssembly.

import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ask, fail, findOnPath, root, run } from './shell.js';

export const wasmTarget = 'wasm32-unknown-unknown';
const condaRustVersion = '1.96.0';

export function installNodeModules() {
  const read = (/** @type {string} */ path) => JSON.parse(readFileSync(join(root, path), 'utf8'));
  const installed = Object.entries(read('package.json').devDependencies).every(([name, version]) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(root, manifest)) && read(manifest).version === version;
  });
  // The flags undo what `npm pack --dry-run` or `npm install --global` would pass down.
  const flags = [
    '--ignore-scripts',
    '--include=dev',
    '--no-dry-run',
    '--no-global',
    '--no-audit',
    '--no-fund',
  ];
  if (!installed) run('npm', ['ci', ...flags]);
}

/** The environment in which `cargo` can build for WebAssembly. */
export function wasmEnvironment() {
  if (!findOnPath('cargo')) fail('Building Kernport needs Rust. Install it with rustup: https://rustup.rs');
  const library = ask('rustc', ['--print', 'target-libdir', '--target', wasmTarget]);
  if (library && existsSync(library)) return process.env;

  const prefix = join(root, '.cache/rust');
  if (!existsSync(join(prefix, 'lib/rustlib', wasmTarget))) {
    if (ask('rustup', ['target', 'add', wasmTarget]) !== undefined) return process.env;
    if (!findOnPath('micromamba')) {
      fail(`Rust lacks the WebAssembly target. Install it with: rustup target add ${wasmTarget}`);
    }
    console.error(`rustup cannot add ${wasmTarget}, so conda-forge's Rust goes into .cache/rust.`);
    const packages = [`rust=${condaRustVersion}`, `rust-std-${wasmTarget}=${condaRustVersion}`];
    run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, '-c', 'conda-forge', ...packages]);
  }
  return { ...process.env, PATH: join(prefix, 'bin') + delimiter + process.env.PATH };
}

/** Where cargo builds. @returns {string} */
export function targetFolder() {
  return JSON.parse(ask('cargo', ['metadata', '--format-version=1', '--no-deps']) ?? '').target_directory;
}
