import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/support/shell.js';
import { scratchFolder, succeed, writeFiles } from '../support/process.js';

/** Packs what is built. Some versions of npm run `prepare` regardless, which would rebuild it under other tests. */
export function pack() {
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(root, 'package.json')));
  const cwd = scratchFolder({
    'package.json': JSON.stringify({ ...manifest, scripts: { ...scripts, prepare: '' } }),
  });
  for (const path of manifest.files) cpSync(join(root, path), join(cwd, path), { recursive: true });
  return join(cwd, succeed('npm', ['pack', '--silent'], { cwd }).trim());
}

/** A project outside the repository with the tarball installed. `tools` are linked from our own install. */
export function installTarball(tools = []) {
  const cwd = scratchFolder({ 'package.json': '{ "private": true, "type": "module" }' });
  succeed('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', pack()], { cwd });
  for (const name of tools) {
    const link = join(cwd, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(root, 'node_modules', name), link);
  }
  return cwd;
}

/** Imports a package as the project's own code would. */
export function importFrom(project, name) {
  const file = `${name.replace('/', '-')}.js`;
  writeFiles(project, { [file]: `export * from '${name}';` });
  return import(pathToFileURL(join(project, file)));
}
