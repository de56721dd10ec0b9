import { randomSource } from './mutate.js';

/**
 * Each is a module in targets/. Its `make(random, index)` gives an input, and `run(input)` must succeed or throw
 * an error whose message matches `clear`.
 */
export const targets = ['job', 'launch', 'command', 'printf', 'options', 'link', 'playground-job', 'table'];

/** In milliseconds of this process's CPU time, which other work on the machine does not stretch. */
const patience = 10_000;
const maxMemory = 2 ** 31;

/** Tries `count` inputs, or as many as fit in `seconds`. An input depends only on the seed and its index. */
export async function fuzz(target, { seed, first = 0, count = Infinity, seconds = Infinity }) {
  const { make, run, clear, close } = await import(`./targets/${target}.js`);
  const totals = { results: 0, refusals: 0 };
  const faults = new Map();
  const end = performance.now() + seconds * 1000;
  for (let index = first; index < first + count && performance.now() < end; index++) {
    const given = await make(randomSource(Math.imul(seed, 0x9e3779b9) ^ Math.imul(index, 0x85ebca6b)), index);
    const [start, peak] = [process.cpuUsage(), peakMemory()];
    let error;
    try {
      await run(given);
      totals.results++;
    } catch (thrown) {
      if (thrown instanceof Error && clear.test(thrown.message)) totals.refusals++;
      else error = thrown instanceof Error ? thrown : new Error(`threw ${thrown}`);
    }
    if (process.cpuUsage(start).user / 1000 > patience) error = new Error('took too long');
    if (peakMemory() > Math.max(peak, maxMemory)) error = new Error('took too much memory');
    const kind = error?.message.slice(0, 40).replace(/\d+|`.*/gs, '');
    if (error && !faults.has(kind)) faults.set(kind, { index, error, given });
  }
  close?.();
  return { ...totals, faults: [...faults.values()] };
}

function peakMemory() {
  return process.resourceUsage().maxRSS * 1024;
}
