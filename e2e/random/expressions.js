// Random OpenCL C expressions whose value the language defines, whatever the operands.

export const scalarTypes = ['char', 'uchar', 'short', 'ushort', 'int', 'uint', 'long', 'ulong'];
export const vectorTypes = [
  ['uchar', 4],
  ['char', 16],
  ['short', 2],
  ['ushort', 8],
  ['int', 4],
  ['uint', 3],
  ['long', 2],
];

const edges = ['0', '1', '-1', '127', '128', '255', '32767', '0x8000', '0x7fffffff', '0x80000000u'];
const wideEdges = ['0xffffffffL', '0x100000000L', '0x7fffffffffffffffL', '0x8000000000000000UL'];

/** Mulberry32, with the ways of choosing that the generator needs. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  };
  const below = (count) => next() % count;
  const pick = (choices) => choices[below(choices.length)];
  return { next, below, pick, oneOf: (...makers) => pick(makers)() };
}

/** `scope` has the names of `scalars` and `vectors`, and of `regions`: pointers to 32 bytes, aligned to 8. */
export function expressions({ next, below, pick, oneOf }, scope) {
  const typed = (type, depth) => `(${type})${any(depth)}`;
  const index = (count) => (below(3) ? `(uint)${any(below(4) ? 0 : 1)} % ${count}` : below(count));

  /** A view of a region as any type. */
  const cell = () => {
    const type = pick(scalarTypes);
    const { name, space } = pick(scope.regions);
    return `((${space} ${type} *)${name})[${index(32 >> (scalarTypes.indexOf(type) >> 1))}]`;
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
  const place = () =>
    oneOf(
      () => pick(scope.scalars),
      () => pick(scope.scalars),
      cell,
      lane,
      member,
    );

  const condition = (depth) =>
    oneOf(
      () => `(${any(depth)} ${pick(['<', '<=', '>', '>=', '==', '!='])} ${any(depth)})`,
      () => `(${any(depth)} & ${1 << below(4)})`,
      () => `(${any(depth)} & 3)`,
      () => `((${any(depth)} & 2) ${pick(['&&', '||'])} (${any(depth)} & 1))`,
    );

  function any(depth) {
    if (depth <= 0)
      return oneOf(
        () => pick(scope.scalars),
        () => pick(scope.scalars),
        lane,
      );
    const [signed, unsigned] = pick([
      ['int', 'uint'],
      ['int', 'uint'],
      ['long', 'ulong'],
    ]);
    const type = pick([signed, unsigned]);
    const inner = depth - 1;
    return oneOf(
      place,
      () => `(${pick([pick(edges), pick(wideEdges), `${next()}u`, below(40)])})`,
      () => `table[${index(40)}]`,
      () => `(${typed(pick(scalarTypes), inner)})`,
      () => `(${typed(unsigned, inner)} ${pick(['+', '-', '*'])} ${typed(unsigned, inner)})`,
      () => `(${typed(unsigned, inner)} ${pick(['+', '-', '*'])} ${typed(unsigned, inner)})`,
      () => `(${any(inner)} ${pick(['&', '|', '^'])} ${any(inner)})`,
      () => `(${typed(unsigned, inner)} << ${below(2) ? any(inner) : below(32)})`,
      () => `(${typed(type, inner)} >> ${below(2) ? any(inner) : below(32)})`,
      () => `(${typed(type, inner)} ${pick(['/', '%'])} ${divisor(type, unsigned, inner)})`,
      () => `(${condition(inner)} ? ${any(inner)} : ${any(inner)})`,
      () => `(~${any(inner)})`,
      () => condition(inner),
      () => intrinsic(inner),
    );
  }

  /** What both clangs know without a library. Every float here is exact, and every double correctly rounded. */
  function intrinsic(depth) {
    const bits = pick([8, 16, 32, 64]);
    const type = scalarTypes[2 * Math.log2(bits / 8) + 1];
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
  const divisor = (type, unsigned, depth) =>
    below(2)
      ? `(${type})${pick([2, 3, 7, 10, 64, 1000, -5])}`
      : `(${type})(${typed(unsigned, depth)} & ~2L | 1)`;

  function vector({ name, type, lanes }) {
    const unsigned = `${type.replace(/^u?/, 'u')}${lanes}`;
    const full = `${type}${lanes}`;
    const fresh = () =>
      oneOf(
        () => `(${full})(${typed(type, 1)})`,
        () => `(${full})(${Array.from({ length: lanes }, () => typed(type, 0)).join(', ')})`,
        () => `${name}.s${Array.from({ length: lanes }, () => below(lanes).toString(16)).join('')}`,
      );
    return oneOf(
      () => `as_${full}(as_${unsigned}(${name}) ${pick(['+', '-', '*', '<<'])} as_${unsigned}(${fresh()}))`,
      () => `${name} ${pick(['^', '|', '>>'])} ${fresh()}`,
      () => `${name} ${pick(['<', '==', '>='])} ${fresh()} ? ${fresh()} : ${name}`,
    );
  }

  return { any, condition, index, place, vector };
}
