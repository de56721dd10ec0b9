// Runs cases in child processes, so that one that crashes or hangs fails alone.

import { fork } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { run } from '../../scripts/support/shell.js';
import { irFor } from './ir.js';
import { describe } from './matrix.js';

/** Builds what a target needs before it can be opened. */
export function buildHost(target) {
  if (target === 'vulkan') run('cargo', ['build', '--quiet', '--locked', '--example', 'vulkan-host']);
}

/**
 * Runs each `{ path, configuration }` on a target. An outcome has its `label`, and a `problem` if it
 * failed, or a `refusal` if the case is beyond the device's limits.
 */
export async function runCases(target, runs, { timeout = 60, jobs = 1, dump, report } = {}) {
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
        child.kill('SIGKILL');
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
