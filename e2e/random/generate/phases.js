// The top level of a kernel: stretches of statements between barriers, under control flow that all of a
// group's work-items take together.

import { times } from './seeded.js';
import { statements } from './statements.js';

export function phases(random, kernel) {
  const { below, pick, chance, oneOf } = random;
  const { scope, exchanges, agreements } = kernel;
  const leave = scope.features.has('earlyReturn') && ((value) => `{ result[1] = ${value}; return; }`);
  const stretch = (size) => statements(random, scope, { size, leave });
  const meet = () => (exchanges.length > 0 ? pick(exchanges)() : 'barrier(CLK_LOCAL_MEM_FENCE);');

  /** A `value` that is the same throughout a group, and the statements that come `before` it. */
  function agreement(name) {
    if (agreements.length > 0 && chance(0.8)) return pick(agreements)(name);
    // WGSL cannot prove that the last of these is uniform.
    const values = [`in[(group + ${below(64)}) % 64]`, '(group + 1)', '(id - (uint)get_local_id(0) + 1)'];
    return { before: [], value: pick([...values, 'tallies[group * 4 + 3]']) };
  }

  function steered(depth) {
    const { before, value } = agreement(`agreed${depth}`);
    const round = `round${depth}`;
    const body = () =>
      depth > 0 && chance(0.3) ? steered(depth - 1) : `${stretch(1 + below(2))}\n${meet()}`;
    const lines = oneOf(
      () => [...before, `if (${value} & ${1 + below(3)}) {`, body(), '}'],
      () => [...before, `if (${value} & 1) {`, body(), '} else {', meet(), '}'],
      () => [...before, `if (${value} % 16 == 7) return;`, body()],
      () => [...before, `for (uint ${round} = 0; ${round} < ${value} % 4; ${round}++) {`, body(), '}'],
      () => [
        `for (uint ${round} = 0; ${round} < 4; ${round}++) {`,
        ...before,
        `if ((${value} + ${round}) % 3 == 0) ${pick(['break', 'continue'])};`,
        body(),
        '}',
      ],
    );
    return ['{', ...lines, '}'].join('\n');
  }

  const hasBarriers = exchanges.length + agreements.length > 0 || scope.features.has('barriers');
  const phase = () => (hasBarriers && chance(0.7) ? steered(1) : stretch(pick([2, 3, 3, 6])));
  return times(1 + below(2), phase).join('\n');
}
