// Finds or installs a Rust that can target WebAssembly.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ask, fail, findOnPath, root, run } from './shell.js';

export const wasmTarget = 'wasm32-unknown-unknown';
const condaRustVersion = '1.96.0';

/** The environment in which `cargo` can build for WebAssembly. */
export function wasmEnvironment() {
  if (!findOnPath('cargo')) fail('Building Kernport needs Rust. Install it with rustup: https://rustup.rs');
  const library = ask('rustc', ['--print', 'target-libdir', '--target', wasmTarget]);
  if (library && existsSync(library)) return process.env;

  const prefix = join(root, '.cache/rust');
  if (!existsSync(join(prefix, 'lib/rustlib', wasmTarget))) {
    if (ask('rustup', ['target', 'add', wasmTarget]) !== undefined) return process.env;
    // On Windows, conda lays its files out differently.
    if (!findOnPath('micromamba') || process.platform === 'win32') {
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
