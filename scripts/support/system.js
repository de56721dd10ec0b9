// The system packages that tests and benchmarks need. Building needs none of them.

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ask, fail, findOnPath, root, run } from './shell.js';

/**
 * @typedef {object} SystemPackage
 * @property {string} debian
 * @property {string} brew
 * @property {string[]} [commands] By Debian's names, which the tests use on every system.
 * @property {string[]} [elsewhere] Other names or paths of the command.
 */

/** @type {SystemPackage} */
export const llvm = {
  debian: 'llvm-22',
  brew: 'llvm@22',
  commands: ['llc-22', 'llvm-as-22', 'llvm-dis-22'],
};

/** @param {number} version @returns {SystemPackage} */
export function clang(version) {
  return { debian: `clang-${version}`, brew: `llvm@${version}`, commands: [`clang-${version}`] };
}

/** @type {SystemPackage[]} */
export const testPackages = [
  llvm,
  ...[14, 19, 22].map(clang),
  { debian: 'spirv-tools', brew: 'spirv-tools', commands: ['spirv-val', 'spirv-dis'] },
  {
    debian: 'chromium',
    brew: 'google-chrome',
    commands: ['chromium'],
    elsewhere: [
      'chromium-browser',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ],
  },
  { debian: 'libvulkan1', brew: 'vulkan-loader' },
  { debian: 'mesa-vulkan-drivers', brew: 'mesa' },
  {
    debian: 'vulkan-validationlayers',
    brew: 'vulkan-validationlayers',
  },
];

/** @type {SystemPackage} */
export const firefox = {
  debian: 'firefox-esr',
  brew: 'firefox',
  commands: ['firefox-esr'],
  elsewhere: ['firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
};

const macOS = process.platform === 'darwin';
const links = join(root, '.cache/bin');

/**
 * Makes these packages' commands available on `PATH`. Only root and CI install what is missing; anyone
 * else is told how to.
 * @param {SystemPackage[]} packages
 */
export function requireSystemPackages(packages) {
  process.env.PATH = links + delimiter + process.env.PATH;
  const missing = packages.filter((entry) => !isPresent(entry));
  if (missing.length === 0) return;

  const names = [...new Set(missing.map((entry) => (macOS ? entry.brew : entry.debian)))];
  const isRoot = process.getuid?.() === 0;
  if (!findOnPath('apt-get') || !(isRoot || process.env.CI)) {
    const install = macOS ? 'brew install' : 'sudo apt-get install';
    fail(`System packages are missing. Install them with:\n\n  ${install} ${names.join(' ')}\n`);
  }
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', ...names]]) {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '--quiet', ...args];
    run(isRoot ? 'env' : 'sudo', command);
  }
}

/** @param {SystemPackage} entry */
function isPresent({ debian, brew, commands, elsewhere = [] }) {
  const keg = macOS ? ask('brew', ['--prefix', '--installed', brew]) : undefined;
  if (commands) {
    return commands.every((command) => {
      const unversioned = keg ? [join(keg, 'bin', command.replace(/-\d+$/, ''))] : [];
      return findOnPath(command) || link(command, [...elsewhere, ...unversioned]);
    });
  }
  if (macOS) return keg !== undefined;
  // Without dpkg we cannot tell, and a test that lacks the library says so itself.
  return !findOnPath('dpkg-query') || ask('dpkg-query', ['--status', debian])?.includes('ok installed');
}

/** @param {string} command @param {string[]} candidates */
function link(command, candidates) {
  const found = candidates.map((path) => findOnPath(path) ?? path).find((path) => existsSync(path));
  if (!found) return false;
  mkdirSync(links, { recursive: true });
  writeFileSync(join(links, command), `#!/bin/sh\nexec "${found}" "$@"\n`, { mode: 0o755 });
  return true;
}
