// Which cases run, and how each is compiled.

import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { root } from '../../scripts/support/shell.js';

export const ownFolders = ['cases', 'more-cases'].map((name) => join(root, 'e2e', name));

export const standard = {
  clang: '22',
  opt: 'O2',
  arch: 'spir',
  features: 'all',
  layout: 'default',
  debug: false,
  bitcode: false,
  names: true,
};

/** Kernels with a bug, which only the sanitizer runs. */
export const bugsFolder = join(root, 'e2e/cases/bugs');

/** The case files among these files and folders. A folder named `bugs` is left out unless it is given itself. */
export function findCases(paths) {
  return paths.flatMap((path) => {
    if (!statSync(path).isDirectory()) return [path];
    const names = readdirSync(path, { recursive: true }).filter(
      (name) => name.endsWith('.json') && basename(dirname(name)) !== 'bugs',
    );
    return names.sort().map((name) => join(path, name));
  });
}

/** Every combination of the values of each axis. */
export function combine(axes) {
  return Object.entries(axes).reduce(
    (all, [axis, values]) => all.flatMap((others) => values.map((value) => ({ ...others, [axis]: value }))),
    [standard],
  );
}

/** The part of a configuration that makes a difference to this source on this target, in words. */
export function describe({ clang, opt, arch, features, layout, debug, bitcode, names }, source, target) {
  const forOpenCl = !/\.(rs|rscript|ll|bc)$/.test(source)
    ? [`clang-${clang}`, arch, !names && 'no-names']
    : [];
  const forSource = /\.(ll|bc)$/.test(source) ? [] : [opt, debug && 'debug'];
  const forVulkan =
    target === 'vulkan' ? [features === 'none' && 'no-features', layout !== 'default' && layout] : [];
  return [target, ...forOpenCl, ...forSource, bitcode && 'bitcode', ...forVulkan].filter(Boolean).join(' ');
}
