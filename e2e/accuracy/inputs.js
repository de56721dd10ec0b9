// The operands of a check: x, y and z of the type, an int n and a long l.

import { largest, near, smallest, smallestNormal } from './formats.js';

/** Every pair of special values, then `count` seeded random operands, which the check may adjust. */
export function inputsFor(check, format, { count, seed }) {
  const random = generator(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const between = (low, high) => low + random() * (high - low);
  const { precision, maxExponent } = format;

  const magnitudes = [
    0,
    0.5,
    1,
    1.5,
    2,
    3,
    10,
    smallest(format),
    smallestNormal(format),
    largest(format),
    Infinity,
  ];
  const specials = [NaN, ...magnitudes.flatMap((x) => [x, -x])];
  const integers = [0, 1, -1, 2, -2, 3, -3, 2 ** 31 - 1, -(2 ** 31)];
  const uniform = () => random() + random() * 2 ** -32;
  const spreads = [
    () => (1 + uniform()) * 2 ** Math.floor(between(-maxExponent - precision, maxExponent + 1)),
    () => (1 + uniform()) * 2 ** Math.floor(between(-12, 66)),
    () => uniform(),
    () => uniform() * 4,
    () => uniform() * 32,
    () => uniform() * (maxExponent + precision),
    () => 1 + (uniform() - 0.5) * 2 ** between(-precision, 0),
    // Ties, whole numbers, and the zeros and poles of trigonometry.
    () => Math.floor(2 ** between(0, precision + 2)) / 2,
    () => Math.floor(2 ** between(0, precision)) * (Math.PI / 2),
  ];
  const real = () => (random() < 0.02 ? pick(specials) : near(format, pick([1, -1]) * pick(spreads)()));
  const int = () => pick([1, -1]) * Math.floor(2 ** between(0, pick([3, 11, 31])));
  const word = () => BigInt(random() * 2 ** 32);
  const long = () => {
    const bits = (word() << 32n) | word();
    // Clearing the low bits makes ties.
    return BigInt.asIntN(64, bits << (word() % 64n)) >> (word() % 64n);
  };

  const special = specials.flatMap((x) =>
    specials.map((y, index) => ({
      x,
      y,
      z: pick(specials),
      n: integers[index % integers.length],
      l: long(),
    })),
  );
  const ordinary = Array.from({ length: count }, (_, index) => {
    const input = { x: real(), y: real(), z: real(), n: int(), l: long() };
    if (!check.hard || index % 2) return input;
    const changes = Object.entries(check.hard(input, format, between));
    return { ...input, ...Object.fromEntries(changes.map(([name, x]) => [name, near(format, x)])) };
  });
  return [...special, ...ordinary].filter((input) => check.where?.(input) ?? true);
}

/** Marsaglia's xorshift, as multiples of 2^-32 in [0, 1). */
function generator(seed) {
  let state = Math.imul(seed, 0x9e3779b9) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}
