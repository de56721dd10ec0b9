// Runs cases in child processes, so that one that crashes or hangs fails alone.

import { fork } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { ask, fail, tool } from '../../scripts/support/shell.js';
import { firefox, requireSystemPackages } from '../../scripts/support/system.js';
import { buildProgram } from '../support/cargo.js';
import { irFor } from './ir.js';
import { describe } from './matrix.js';

/** Each has its file in `targets/`. */
export const targetNames = [
  'vulkan',
  'webgpu',
  'deno',
  'chromium',
  'firefox',
  'cpu',
  'chromium-cpu',
  'sanitizer',
];

/** Builds or installs what a target needs before it can be opened. */
export function buildHost(target) {
  if (target === 'vulkan') buildProgram('vulkan-host');
  if (target === 'firefox') requireSystemPackages([firefox]);
}

/**
 * Runs each `{ path, configuration }` on a target. An outcome has its `label`, and a `problem` if it
 * failed, or a `refusal` if the case is beyond the device's limits. On Dawn and Deno it also has the
 * `pipelines` that the case made.
 */
export async function runCases(target, runs, { timeout = 180, jobs = 1, dump, report } = {}) {
  buildHost(target);
  const outcomes = [];
  const seen = new Set();
  const queue = runs.values();

  const attempt = async (worker, { path, configuration }) => {
    const name = join(basename(dirname(path)), basename(path, '.json'));
    let label = `${name} [${target}]`;
    try {
      const { source, flags = [] } = JSON.parse(readFileSync(path, 'utf8'));
      const how = describe(configuration, source, target);
      label = `${name} [${how}]`;
      if (seen.has(path + how)) return undefined;
      seen.add(path + how);
      const ir = await irFor(resolve(dirname(path), source), flags, configuration);
      const folder = dump && join(dump, name, how.replaceAll(' ', '_'));
      return {
        label,
        ...(await worker.ask({ path, ir, configuration, folder }, timeout)),
      };
    } catch (error) {
      return { label, problem: error.message };
    }
  };
  const work = async () => {
    const worker = new Worker(target);
    for (const next of queue) {
      const outcome = await attempt(worker, next);
      if (!outcome) continue;
      outcomes.push(outcome);
      report?.(outcome);
    }
    worker.end();
  };
  await Promise.all(Array.from({ length: jobs }, work));
  return outcomes;
}

/** How to start a target's worker, if not with Node. */
function runtimeFor(target) {
  if (target !== 'deno') return {};
  // The package's command is a wrapper, which would pass on neither messages nor signals.
  const execPath = ask(tool('deno'), ['eval', 'console.log(Deno.execPath())']) ?? fail('Deno does not start');
  const execArgv = ['run', '--allow-all', '--no-lock', '--cached-only'];
  return { execPath, execArgv, env: { ...process.env, DENO_NO_UPDATE_CHECK: '1' } };
}

/** A process of `worker.js`, started anew when it has ended. */
class Worker {
  #target;
  #child;

  constructor(target) {
    this.#target = target;
  }

  ask(request, seconds) {
    this.#child ??= fork(new URL('worker.js', import.meta.url), [this.#target], {
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      ...runtimeFor(this.#target),
    });
    const child = this.#child;
    return new Promise((resolve) => {
      let log = '';
      const finish = (outcome) => {
        clearTimeout(timer);
        child.removeAllListeners('message').removeAllListeners('exit').stderr.removeAllListeners('data');
        resolve(outcome);
      };
      const abandon = (problem) => {
        child.kill();
        this.#child = undefined;
        finish({ problem: `${problem} ${log.slice(-2000)}`.trim() });
      };
      const timer = setTimeout(() => abandon(`no result after ${seconds} s`), seconds * 1000);
      child.stderr.on('data', (chunk) => {
        log += chunk;
      });
      child.on('message', finish).on('exit', (code, signal) => abandon(`crashed (${signal ?? code})`));
      child.send(request);
    });
  }

  end() {
    if (this.#child?.connected) this.#child.disconnect();
  }
}
