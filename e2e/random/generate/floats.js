// Float code that is right only if every operation is rounded as written: the error of a sum or a product,
// compensated sums, and rounding by a large constant. Algebra would turn each into zero, or into its input.
// No value comes near the subnormals or infinity.

import { expressions } from './expressions.js';

const formats = [
  { type: 'float', lanes: [''], digits: 24, suffix: 'f' },
  { type: 'float', lanes: [''], digits: 24, suffix: 'f' },
  { type: 'float2', lanes: ['.x', '.y'], digits: 24, suffix: 'f' },
  { type: 'double', lanes: [''], digits: 53, suffix: '' },
];

/** Each updates `sum` and `error` by `term`. */
const steps = [
  function twoSum({ type }) {
    return [
      `${type} next = sum + term, part = next - sum;`,
      'error += (sum - (next - part)) + (term - part);',
      'sum = next;',
    ];
  },
  function fastTwoSum({ type }) {
    return [`${type} next = sum + term;`, 'error += term - (next - sum);', 'sum = next;'];
  },
  function kahan({ type }) {
    return [
      `${type} adjusted = term - error, next = sum + adjusted;`,
      'error = (next - sum) - adjusted;',
      'sum = next;',
    ];
  },
  function roundByConstant({ type, digits, suffix }, { below }) {
    const constant = `0x1.8p${digits - 1 - below(4)}${suffix}`;
    return [`${type} whole = (term + ${constant}) - ${constant};`, 'error += term - whole;', 'sum += whole;'];
  },
  function veltkampSplit({ type, digits, suffix }) {
    const factor = `${2 ** Math.ceil(digits / 2) + 1}.0${suffix}`;
    return [
      `${type} scaled = term * ${factor};`,
      `${type} high = scaled - (scaled - term);`,
      'error += term - high;',
      'sum += high;',
    ];
  },
];

export function floats(random, kernel) {
  const { below, pick, chance } = random;
  const { scope } = kernel;
  const { any } = expressions(random, scope);
  const format = pick(formats);
  const { type, lanes, suffix } = format;

  // A 23-bit integer times a power of two, so that making it rounds nothing.
  const number = () => `((int)((uint)${any(0)} * 0x9e3779b1u) >> 9) * 0x1p${below(24) - 20}${suffix}`;
  const term = () => `(${type})(${lanes.map(number).join(', ')})`;
  const step = () => pick(steps)(format, random);
  scope.setup.push(`${type} sum = ${term()}, error = 0;`);

  const inPlace = () => ['{', `${type} term = ${term()};`, ...step(), '}'].join('\n');
  const inLoop = () => `for (uint left = id % 5; left > 0; left--) ${inPlace()}`;
  const ways = [inPlace, inLoop];
  if (chance(0.3)) {
    const name = `${kernel.name}_accumulate`;
    kernel.declarations.push(
      `__attribute__((noinline)) ${type} ${name}(${type} sum, ${type} term, ${type} *kept) {`,
      `${type} error = *kept;`,
      ...step(),
      '*kept = error;',
      'return sum;',
      '}',
    );
    ways.push(() => `sum = ${name}(sum, ${term()}, &error);`);
  }
  scope.setup.push(pick(ways)());
  scope.actions.push(...ways);

  // A zero may have either sign.
  const bits = (value) =>
    type === 'double' ? `as_uint2(${value}).x ^ as_uint2(${value}).y` : `as_uint(${value})`;
  const values = lanes.flatMap((lane) => [`sum${lane}`, `error${lane}`]);
  scope.observed.push(...values.map((value) => `${value} == 0 ? 0 : ${bits(value)}`));
}
