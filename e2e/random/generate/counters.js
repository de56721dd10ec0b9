// Counted loops on integers of any width. Most start or end near a place where their type wraps, or where
// signed and unsigned order differ. Each is first run here, to keep only those that end soon.

import { bitsOf, scalarTypes, unsignedOf } from './types.js';

const maxRounds = 12;

const comparisons = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '!=': (a, b) => a !== b,
};

/** A loop around `body`. `absorb` makes a statement that uses a value, and `any` an expression. */
export function countedLoop(random, name, body, { absorb, any }) {
  const { pick, chance } = random;
  const { type, start, step, bound, comparison, form, varying, wraps } = chooseLoop(random);
  const literal = (value) => `(${type})${BigInt.asUintN(bitsOf(type), value)}UL`;
  const operand = (role, value) =>
    varying === role ? `(${type})((${unsignedOf(type)})${literal(value)} + (${any(0)} & 3))` : literal(value);
  // Signed overflow is undefined, but a signed step that cannot overflow tells LLVM more.
  const advance = wraps ? `${name} = (${unsignedOf(type)})${name} + ${step}` : `${name} += ${step}`;
  const test = (counter) => `${counter} ${comparison} ${name}_bound`;
  const round = `${absorb(name)}\n${body}`;
  const loops = {
    top: `for (; ${test(name)}; ${advance}) {\n${round}\n}`,
    topOld: `while (${name}_old = ${name}, ${advance}, ${test(`${name}_old`)}) {\n${round}\n}`,
    bottom: `do {\n${round}\n} while (${advance}, ${test(name)});`,
    bottomOld: `do {\n${round}\n} while (${name}_old = ${name}, ${advance}, ${test(`${name}_old`)});`,
  };
  return [
    '{',
    `${type} ${name} = ${operand('start', start)}, ${name}_bound = ${operand('bound', bound)}, ${name}_old;`,
    pick(['#pragma nounroll', '#pragma nounroll', '#pragma nounroll', '#pragma unroll 2', '']),
    loops[form],
    chance(0.3) ? absorb(name) : '',
    '}',
  ].join('\n');
}

function chooseLoop(random) {
  for (;;) {
    const loop = proposeLoop(random);
    // What varies at run time is up to 3 more than its constant.
    const extras = loop.varying ? [0n, 1n, 2n, 3n] : [0n];
    const runs = extras.map((extra) => simulate(loop, extra));
    if (!runs.every(Boolean)) continue;
    // Few proposals wrap and still end, so most of the others are passed over.
    const wraps = runs.some((run) => run.wraps);
    if (wraps || random.chance(0.3)) return { ...loop, wraps };
  }
}

function proposeLoop({ next, below, pick, chance }) {
  const type = pick([...scalarTypes, 'char', 'uchar', 'uchar', 'ushort']);
  const range = 1n << BigInt(bitsOf(type));
  const rounds = BigInt(below(maxRounds));
  const direction = pick([1n, 1n, 1n, -1n]);
  // Some loops sweep over all the values of their type.
  const sweep = range / (rounds + 1n) + BigInt(below(3));
  const stride = rounds > 1n && chance(0.3) ? sweep : pick([1n, 1n, 2n, 3n, 4n, 10n]);
  const step = direction * stride;
  const partOfStep = () => direction * (BigInt(next()) % stride);

  // One step from `brink` takes the counter over an edge, which is most often the one where it wraps.
  const isEdgeAtZero = type.startsWith('u') === chance(0.75);
  const edge = isEdgeAtZero ? 0n : range / 2n;
  const brink = (direction > 0n ? edge - 1n : edge) - partOfStep();
  const roundsToBrink = pick([rounds, rounds, rounds, rounds - 1n, rounds + 1n, 0n, -1n]);
  const start = brink - roundsToBrink * step;
  const bound = start + rounds * step - pick([0n, 0n, 0n, direction, partOfStep()]);
  return {
    type,
    start,
    step,
    bound,
    comparison: pick(direction > 0n ? ['<', '<', '<=', '!='] : ['>', '>', '>=', '!=']),
    form: pick(['top', 'topOld', 'bottom', 'bottomOld']),
    varying: chance(0.4) && pick(['start', 'bound']),
  };
}

/** Whether the counter wraps, or nothing if the loop takes too long. */
function simulate({ type, start, step, bound, comparison, form, varying }, extra) {
  const fit = (value) => (type.startsWith('u') ? BigInt.asUintN : BigInt.asIntN)(bitsOf(type), value);
  const limit = fit(varying === 'bound' ? bound + extra : bound);
  let counter = fit(varying === 'start' ? start + extra : start);
  let wraps = false;
  for (let round = 0; round <= maxRounds; round++) {
    const next = fit(counter + step);
    wraps ||= next !== counter + step;
    if (!comparisons[comparison](form === 'bottom' ? next : counter, limit)) return { wraps };
    counter = next;
  }
  return undefined;
}
