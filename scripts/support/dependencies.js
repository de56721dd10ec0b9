// Installs the npm dependencies. This runs before any of them is there, so it uses only Node's own modules.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

// The flags undo what `npm pack --dry-run` or `npm install --global` would pass down.
const install = 'npm ci --ignore-scripts --include=dev --no-dry-run --no-global --no-audit --no-fund';

export function installDependencies() {
  const wanted = Object.entries(readJson('package.json').devDependencies);
  if (wanted.every(([name, version]) => installedVersion(name) === version)) return;
  // On Windows npm is a `.cmd` file, which only a shell can start.
  const { status } = spawnSync(install, { shell: true, cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error(`\`${install}\` failed`);
}

/** @param {string} name */
function installedVersion(name) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(join(root, manifest)) ? readJson(manifest).version : undefined;
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(join(root, path), 'utf8'));
}
