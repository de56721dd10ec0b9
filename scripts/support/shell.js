// Finds and runs commands, on Windows too, where they end in `.exe` or `.cmd`.

import { once } from 'node:events';
import { join } from 'node:path';
import { installDependencies, root } from './dependencies.js';

export { root };

// A fresh clone has neither library yet, and a plain import would be resolved before anything runs.
installDependencies();
const { default: spawn } = await import('cross-spawn');
const { default: which } = await import('which');

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * Runs a command at the repository's root, and ends this process if it fails. Output goes to standard
 * error, because `npm pack` passes our standard output on as its own.
 * @param {string} command @param {string[]} args @param {Options} [options]
 */
export function run(command, args, options) {
  const { status, error } = spawn.sync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) fail(`\`${[command, ...args].join(' ')}\` failed${error ? `: ${error.message}` : ''}`);
}

/**
 * Starts a command that goes on while this process does other things. Awaiting it is like `run`.
 * @param {string} command @param {string[]} args @param {Options} [options]
 * @returns {Promise<void>}
 */
export async function start(command, args, options) {
  const child = spawn(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  process.on('exit', () => child.kill());
  const [status] = await once(child, 'exit');
  if (status !== 0) fail(`\`${[command, ...args].join(' ')}\` failed`);
}

/**
 * A command's standard output, or undefined if it fails.
 * @param {string} command @param {string[]} args @param {Options} [options]
 */
export function ask(command, args, options) {
  const { status, stdout } = spawn.sync(command, args, { cwd: root, ...options, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** The command of one of the development dependencies. @param {string} name */
export function tool(name) {
  return join(root, 'node_modules/.bin', name);
}

/** @param {string} name @param {string[]} args @param {Options} [options] */
export function runTool(name, args, options) {
  run(tool(name), args, options);
}

/** @param {string} command */
export function findOnPath(command) {
  return which.sync(command, { nothrow: true }) ?? undefined;
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}
