// Random OpenCL C expressions whose value the language defines, whatever the operands. None has an effect.

import { times } from './seeded.js';
import { bitsOf, scalarTypes, unsignedOf } from './types.js';

const edges = ['0', '1', '-1', '127', '128', '255', '32767', '0x8000', '0x7fffffff', '0x80000000u'];
const wideEdges = ['0xffffffffL', '0x100000000L', '0x7fffffffffffffffL', '0x8000000000000000UL'];

export function expressions({ next, below, pick, oneOf }, scope) {
  const scalar = () => pick(scope.scalars);
  const typed = (type, depth) => `(${type})${any(depth)}`;
  const index = (count) => (below(3) ? `(uint)${any(below(4) ? 0 : 1)} % ${count}` : below(count));

  /** A view of a region as any type. */
  const cell = () => {
    const type = pick(scalarTypes);
    const { pointer, space } = pick(scope.regions);
    return `((${space} ${type} *)${pointer()})[${index(256 / bitsOf(type))}]`;
  };
  const lane = () => {
    const { name, lanes } = pick(scope.vectors);
    return `${name}.s${below(lanes).toString(16)}`;
  };
  const member = () =>
    `${pick(scope.records)}${oneOf(
      () => pick(['byte', 'wide', 'word', 'tight.first', 'tight.second', 'tight.third', 'either.whole']),
      () => `shorts[${index(3)}]`,
      () => `either.parts[${index(4)}]`,
    )}`;
  const ifAny = (list, ...makers) => (list.length > 0 ? makers : []);
  const variable = () => oneOf(scalar, scalar, ...ifAny(scope.vectors, lane));
  const place = () =>
    oneOf(variable, variable, ...ifAny(scope.regions, cell, cell), ...ifAny(scope.records, member));

  const condition = (depth) =>
    oneOf(
      () => `(${any(depth)} ${pick(['<', '<=', '>', '>=', '==', '!='])} ${any(depth)})`,
      () => `(${any(depth)} & ${1 << below(4)})`,
      () => `(${any(depth)} & 3)`,
      () => `((${any(depth)} & 2) ${pick(['&&', '||'])} (${any(depth)} & 1))`,
    );

  function any(depth) {
    if (depth <= 0) return variable();
    const type = pick(['int', 'uint', 'int', 'uint', 'long', 'ulong']);
    const unsigned = unsignedOf(type);
    const inner = depth - 1;
    const arithmetic = () => `(${typed(unsigned, inner)} ${pick(['+', '-', '*'])} ${typed(unsigned, inner)})`;
    const division = () => `(${typed(type, inner)} ${pick(['/', '%'])} ${divisor(type, inner)})`;
    return oneOf(
      place,
      place,
      () => `(${pick([pick(edges), pick(wideEdges), `${next()}u`, below(40)])})`,
      () => `table[${index(40)}]`,
      () => `(${typed(pick(scalarTypes), inner)})`,
      arithmetic,
      arithmetic,
      () => `(${any(inner)} ${pick(['&', '|', '^'])} ${any(inner)})`,
      () => `(${typed(unsigned, inner)} << ${below(2) ? any(inner) : below(32)})`,
      () => `(${typed(type, inner)} >> ${below(2) ? any(inner) : below(32)})`,
      () => `(${condition(inner)} ? ${any(inner)} : ${any(inner)})`,
      () => `(~${any(inner)})`,
      () => condition(inner),
      scope.features.has('division') ? division : arithmetic,
      scope.features.has('intrinsics') ? () => intrinsic(inner) : arithmetic,
    );
  }

  /** What both clangs know without a library. Every float here is exact, and every double correctly rounded. */
  function intrinsic(depth) {
    const type = unsignedOf(pick(scalarTypes));
    const bits = bitsOf(type);
    const [x, y] = [typed(type, depth), typed(type, depth)];
    return oneOf(
      () => `__builtin_rotate${pick(['left', 'right'])}${bits}(${x}, ${y})`,
      () => `__builtin_bitreverse${bits}(${x})`,
      () => `__builtin_bswap${Math.max(bits, 16)}(${x})`,
      () => `__builtin_${pick(['popcount', 'clz', 'ctz'])}l(${x} | ${pick(['1', '128'])})`,
      () => `__builtin_${pick(['add', 'sub', 'mul'])}_overflow(${x}, ${y}, &(${type}){0})`,
      () => `(int)((float)${typed('char', depth)} * (float)${typed('ushort', depth)} * 0.25f)`,
      () => `(long)((double)${typed('long', depth)} * 0x1.3p-35 * (double)${typed('int', depth)})`,
    );
  }

  /** Never 0 or -1. */
  const divisor = (type, depth) =>
    below(2)
      ? `(${type})${pick([2, 3, 7, 10, 64, 1000, -5])}`
      : `(${type})(${typed(unsignedOf(type), depth)} & ~2L | 1)`;

  function vector({ name, type, lanes }) {
    const unsigned = `${unsignedOf(type)}${lanes}`;
    const full = `${type}${lanes}`;
    const fresh = () =>
      oneOf(
        () => `(${full})(${typed(type, 1)})`,
        () => `(${full})(${times(lanes, () => typed(type, 0)).join(', ')})`,
        () => `${name}.s${times(lanes, () => below(lanes).toString(16)).join('')}`,
      );
    return oneOf(
      () => `as_${full}(as_${unsigned}(${name}) ${pick(['+', '-', '*', '<<'])} as_${unsigned}(${fresh()}))`,
      () => `${name} ${pick(['^', '|', '>>'])} ${fresh()}`,
      () => `${name} ${pick(['<', '==', '>='])} ${fresh()} ? ${fresh()} : ${name}`,
    );
  }

  /** The one statement here. It mixes a value into a variable, so that neither it nor what was there is lost. */
  function absorb(value) {
    const name = scalar();
    return `${name} = (uint)${name} * 5 + (uint)(${value});`;
  }

  return { absorb, any, cell, condition, index, place, scalar, vector };
}
