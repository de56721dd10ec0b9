// OpenCL's subgroup functions, each as source and as what it means.
//
// One has a `text` that gives a `uint`, and a `value` for one lane. That sees the `lane`, the subgroup's full
// `size`, the `active` lanes in order, and `of(lane)`, which is a lane's value of the operand.

const low = (number) => Number(BigInt.asUintN(32, number));
const inOrder = (a, b) => (a < b ? [a, b] : [b, a]);
const floatBits = (number) => new Uint32Array(Float32Array.of(number).buffer)[0];

function integerType(name, bits, isSigned) {
  const wrap = (number) => (isSigned ? BigInt.asIntN(bits, number) : BigInt.asUintN(bits, number));
  const highest = isSigned ? 2n ** BigInt(bits - 1) - 1n : 2n ** BigInt(bits) - 1n;
  return {
    name,
    fromWord: {
      text: (x) => `(${name})(${x} * 0x9e3779b97f4a7c15ul >> ${64 - bits})`,
      value: (x) => wrap(BigInt.asUintN(64, BigInt(x) * 0x9e3779b97f4a7c15n) >> BigInt(64 - bits)),
    },
    toWord: { text: (x) => `fold((long)${x})`, value: (x) => low(x ^ (x >> 32n)) },
    operations: {
      add: [0n, (a, b) => wrap(a + b)],
      mul: [1n, (a, b) => wrap(a * b)],
      min: [highest, (a, b) => inOrder(a, b)[0]],
      max: [wrap(highest + 1n), (a, b) => inOrder(a, b)[1]],
      and: [wrap(-1n), (a, b) => a & b],
      or: [0n, (a, b) => a | b],
      xor: [0n, (a, b) => a ^ b],
    },
  };
}

/** Its values are small whole numbers, so that a sum is exact in any order. */
function floatType(name) {
  return {
    name,
    fromWord: { text: (x) => `(${name})((int)(${x} % 15) - 7)`, value: (x) => (x % 15) - 7 },
    toWord: { text: (x) => `as_uint((float)${x})`, value: floatBits },
    operations: { add: [0, (a, b) => a + b], min: [1 / 0, Math.min], max: [-1 / 0, Math.max] },
  };
}

const integerTypes = Object.entries({ char: 8, short: 16, int: 32, long: 64 }).flatMap(([name, bits]) => [
  integerType(name, bits, true),
  integerType(`u${name}`, bits, false),
]);
const types = [...integerTypes, ...['half', 'float', 'float', 'double'].map(floatType)];

export const prelude = `#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define LANE get_sub_group_local_id()
#define ACTIVE sub_group_ballot(1)
__attribute__((overloadable, convergent)) uint intel_sub_group_shuffle_down(uint, uint, uint);
__attribute__((overloadable, convergent)) uint intel_sub_group_shuffle_up(uint, uint, uint);
uint fold(long x) { return x ^ x >> 32; }
uint fold_set(uint4 set) { return set.x ^ set.y * 3 ^ set.z * 5 ^ set.w * 7; }
uint if_active(uint lane, uint x) {
  uint4 active = ACTIVE;
  return lane < get_sub_group_size() && sub_group_ballot_bit_extract(active, lane) ? x : 0;
}`;

function foldSet(lanes) {
  const words = [0, 0, 0, 0];
  for (const lane of lanes) words[lane >> 5] |= 1 << (lane & 31);
  return words.reduce((folded, word, index) => folded ^ Math.imul(word, 2 * index + 1), 0);
}

function arithmetic({ pick }, x, { size, isWhole }) {
  const { fromWord, toWord, operations } = pick(types);
  const [operation, [identity, combine]] = pick(Object.entries(operations));
  const cluster = pick([1, 2, 4, 8, 16].filter((lanes) => lanes <= size));
  const prefix = isWhole && ['add', 'min', 'max'].includes(operation) ? '' : 'non_uniform_';
  const [name, isIncluded, rest = ''] = pick([
    [`${prefix}reduce`, () => true],
    [`${prefix}scan_inclusive`, (other, lane) => other <= lane],
    [`${prefix}scan_exclusive`, (other, lane) => other < lane],
    ['clustered_reduce', (other, lane) => (other ^ lane) < cluster, `, ${cluster}`],
  ]);
  return {
    text: toWord.text(`sub_group_${name}_${operation}(${fromWord.text(x)}${rest})`),
    value({ lane, active, of }) {
      const included = active.filter((other) => isIncluded(other, lane));
      return toWord.value(
        included.map((other) => fromWord.value(of(other))).reduce((a, b) => combine(a, b), identity),
      );
    },
  };
}

function logical({ pick }, x) {
  const [operation, holds] = pick([
    ['and', (truths) => truths.every(Boolean)],
    ['or', (truths) => truths.some(Boolean)],
    ['xor', (truths) => truths.filter(Boolean).length % 2],
  ]);
  return {
    text: `(sub_group_non_uniform_scan_exclusive_logical_${operation}(${x} & 6) != 0)`,
    value: ({ lane, active, of }) =>
      holds(active.filter((other) => other < lane).map((other) => of(other) & 6)),
  };
}

function shuffle({ pick, below }, x, { size }) {
  const { fromWord, toWord } = pick(types);
  const step = below(size);
  const half = Math.max(1, size / 2);
  const [name, argument, sourceText, source] = pick([
    ['shuffle', `(LANE * 3 + 1) % ${size}`, `(LANE * 3 + 1) % ${size}`, (lane) => (lane * 3 + 1) % size],
    ['shuffle_xor', step, `LANE ^ ${step}`, (lane) => lane ^ step],
    ['shuffle_up', step, `LANE - ${step}`, (lane) => lane - step],
    ['shuffle_down', step, `LANE + ${step}`, (lane) => lane + step],
    ['non_uniform_broadcast', step, step, () => step],
    ['rotate', -step, `(LANE - ${step}) % ${size}`, (lane) => (lane - step + size) % size],
    [
      'clustered_rotate',
      `1, ${half}`,
      `LANE / ${half} * ${half} + (LANE + 1) % ${half}`,
      (lane) => lane - (lane % half) + ((lane + 1) % half),
    ],
  ]);
  return {
    text: `if_active(${sourceText}, ${toWord.text(`sub_group_${name}(${fromWord.text(x)}, ${argument})`)})`,
    value: ({ lane, active, of }) =>
      active.includes(source(lane)) ? toWord.value(fromWord.value(of(source(lane)))) : 0,
  };
}

function intelShuffle({ pick, below }, x, { size }) {
  const step = below(size);
  const [name, operands, sign] = pick([
    ['down', `${x}, ~${x}`, 1],
    ['up', `~${x}, ${x}`, -1],
  ]);
  const shuffled = `intel_sub_group_shuffle_${name}(${operands}, ${step})`;
  return {
    text: `if_active((LANE + ${sign * step}) % ${size}, ${shuffled})`,
    value({ lane, active, of }) {
      const position = lane + sign * step;
      const source = (position + size) % size;
      if (!active.includes(source)) return 0;
      return source === position ? of(source) : ~of(source);
    },
  };
}

function vote({ pick }, x) {
  const ballot = `sub_group_ballot(${x} & 4)`;
  const inFavour = ({ active, of }) => active.filter((lane) => of(lane) & 4);
  const [text, value] = pick([
    ['(sub_group_elect() != 0)', ({ lane, active }) => lane === active[0]],
    [
      `(sub_group_non_uniform_all(${x} & 15) != 0)`,
      ({ active, of }) => active.every((lane) => of(lane) & 15),
    ],
    [
      `(sub_group_non_uniform_any(${x} % 9 == 0) != 0)`,
      ({ active, of }) => active.some((lane) => of(lane) % 9 === 0),
    ],
    [
      `(sub_group_non_uniform_all_equal(${x} % 9 == 0) != 0)`,
      ({ active, of }) => new Set(active.map((lane) => of(lane) % 9 === 0)).size === 1,
    ],
    [`sub_group_broadcast_first(${x})`, ({ active, of }) => of(active[0])],
    [`fold_set(${ballot})`, (it) => foldSet(inFavour(it))],
    [`sub_group_ballot_bit_count(${ballot})`, (it) => inFavour(it).length],
    [
      `sub_group_ballot_inclusive_scan(${ballot})`,
      (it) => inFavour(it).filter((lane) => lane <= it.lane).length,
    ],
    [
      `sub_group_ballot_exclusive_scan(${ballot})`,
      (it) => inFavour(it).filter((lane) => lane < it.lane).length,
    ],
    [`(sub_group_inverse_ballot(${ballot}) != 0)`, ({ lane, of }) => (of(lane) & 4) !== 0],
    ['sub_group_ballot_find_lsb(ACTIVE)', ({ active }) => active[0]],
    ['sub_group_ballot_find_msb(ACTIVE)', ({ active }) => active.at(-1)],
    [
      'fold_set(ACTIVE & get_sub_group_gt_mask())',
      ({ lane, active }) => foldSet(active.filter((other) => other > lane)),
    ],
    [
      'fold_set(ACTIVE & get_sub_group_le_mask())',
      ({ lane, active }) => foldSet(active.filter((other) => other <= lane)),
    ],
  ]);
  return { text, value };
}

/** `x` is the operand's name. `place` has the subgroup's `size`, and `isWhole` if all its lanes get there. */
export function randomFunction(random, x, place) {
  return random.pick([
    arithmetic,
    arithmetic,
    arithmetic,
    shuffle,
    shuffle,
    vote,
    vote,
    logical,
    intelShuffle,
  ])(random, x, place);
}
