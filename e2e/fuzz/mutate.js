// Seeded changes to JSON values and to text.

import { awkwardNames } from '../support/names.js';

/** Mulberry32, with the choices that the targets make. */
export function randomSource(seed) {
  let state = seed;
  const fraction = () => {
    state = (state + 0x6d2b79f5) | 0;
    const first = Math.imul(state ^ (state >>> 15), state | 1);
    const second = first ^ (first + Math.imul(first ^ (first >>> 7), first | 61));
    return ((second ^ (second >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(fraction() * limit);
  return { below, oneIn: (count) => below(count) === 0, pick: (list) => list[below(list.length)] };
}

const numbers = [
  0,
  1,
  -1,
  2,
  3,
  4,
  5,
  1.5,
  255,
  256,
  65536,
  1e9,
  2 ** 31,
  2 ** 32 - 1,
  2 ** 32,
  2 ** 53,
  1e300,
];
const texts = [
  '',
  'nan',
  '-0',
  '18446744073709551616',
  'AQID',
  '====',
  'toString',
  'length',
  ...awkwardNames,
];
const others = [null, true, false, [], {}, [[]], [null], [1, 1, 1, 1]];

/** Returns a function that changes a value in a few places, with the keys and parts of `seeds` as its words. */
export function mutator(seeds, extraValues = []) {
  const byKey = new Map();
  const collect = (value) => {
    for (const [key, member] of members(value).slice(0, Array.isArray(value) ? 3 : undefined)) {
      if (!byKey.has(key)) byKey.set(key, []);
      byKey.get(key).push(member);
      collect(member);
    }
  };
  seeds.forEach(collect);
  const keys = [...byKey.keys()];

  function change(random, value, key) {
    const { below, oneIn, pick } = random;
    const entries = members(value);
    if (entries.length === 0 || oneIn(key === undefined ? 100 : 8)) {
      if (byKey.has(key) && oneIn(3)) return pick(byKey.get(key));
      if (typeof value === 'number' && oneIn(2)) return pick(numbers);
      return pick(pick([numbers, texts, [...others, ...extraValues]]));
    }
    const index = below(entries.length);
    const [name, member] = entries[index];
    const choice = below(12);
    if (choice === 0) {
      entries.splice(index, 1);
    } else if (choice === 1) {
      entries.push([pick(pick([keys, texts])), member]);
    } else if (choice === 2) {
      // A field that the seeds have beside this one.
      const kin = pick(members(pick(byKey.get(key) ?? seeds)));
      if (kin) entries.push(kin);
    } else {
      entries[index] = [name, change(random, member, name)];
    }
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }

  return (random, value) => {
    let changed = change(random, value);
    while (random.oneIn(3)) changed = change(random, changed);
    return changed;
  };
}

/** Cuts the text short, or replaces a few characters with one of the `pieces`, perhaps many times over. */
export function mutateText({ below, oneIn, pick }, text, pieces) {
  const at = below(text.length + 1);
  if (oneIn(10)) return text.slice(0, at);
  return text.slice(0, at) + pick(pieces).repeat(oneIn(20) ? 5000 : 1) + text.slice(at + below(3));
}

function members(value) {
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}
