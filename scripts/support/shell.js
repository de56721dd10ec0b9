import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * Runs a command at the repository's root, and ends this process if it fails. Output goes to standard
 * error, because `npm pack` passes our standard output on as its own.
 * @param {string} command @param {string[]} args @param {Options} [options]
 */
export function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) fail(`\`${[command, ...args].join(' ')}\` failed${error ? `: ${error.message}` : ''}`);
}

/**
 * A command's standard output, or undefined if it fails.
 * @param {string} command @param {string[]} args @param {Options} [options]
 */
export function ask(command, args, options) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, ...options, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** Runs a command of one of the development dependencies. @param {string} name @param {string[]} args @param {Options} [options] */
export function runTool(name, args, options) {
  run(join(root, 'node_modules/.bin', name), args, options);
}

/** @param {string} command */
export function findOnPath(command) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find((path) => existsSync(path));
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}
