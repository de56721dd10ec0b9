import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../scripts/support/shell.js';
import { irFor } from '../runner/ir.js';
import { findCases, standard } from '../runner/matrix.js';

/** Every case and example: its job, and the path of its source. */
export const cases = findCases(['e2e/cases', 'e2e/more-cases', 'web/examples'].map((it) => join(root, it)))
  .map((path) => {
    const { expect, stdout, reflect, ...job } = JSON.parse(readFileSync(path, 'utf8'));
    return { job, source: join(dirname(path), job.source) };
  })
  .filter(({ job }) => job.launches);

export const jobs = cases.map(({ job }) => job);

export async function irOf({ source, job }) {
  return readFileSync(await irFor(source, job.flags ?? [], standard));
}

/** A case that `accepts` takes, from a few that change as the run goes on, so that a short run compiles little. */
export function someCase(random, index, accepts = () => true) {
  const accepted = cases.filter(accepts);
  return accepted[(Math.floor(index / 200) * 37 + random.below(3) * 11) % accepted.length];
}
