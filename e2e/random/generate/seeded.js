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
  const chance = (probability) => next() < probability * 2 ** 32;
  return { next, below, pick, chance, oneOf: (...makers) => pick(makers)() };
}

/** The results of `make(0)` to `make(count - 1)`. */
export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}
