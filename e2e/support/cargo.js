import { join } from 'node:path';
import { run } from '../../scripts/support/shell.js';
import { targetFolder } from '../../scripts/support/toolchain.js';

/**
 * Builds one of the workspace's programs, and gives its path. All but `kernport` are cargo's examples.
 *
 * Cargo decides the dependencies' features and flags from all that it is asked to build. With naga among
 * that, they are those of `cargo test`, so that neither they nor the compiler are built twice.
 * @param {string} name
 */
export function buildProgram(name) {
  const isExample = name !== 'kernport';
  const wanted = [isExample ? '--example' : '--bin', name];
  run('cargo', ['build', '--quiet', '--locked', '--example', 'translate-wgsl', ...wanted]);
  return join(targetFolder(), isExample ? 'debug/examples' : 'debug', name);
}
