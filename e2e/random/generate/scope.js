// What the code of one function may use, and the variables that it starts with.

import { times } from './seeded.js';
import { bitsOf, scalarTypes, vectorTypes } from './types.js';

/**
 * A scope with a few integer variables, and perhaps vectors. `source` gives an expression to start one from.
 * Features add to its lists.
 */
export function newScope({ pick, below }, features, source) {
  const scalars = times(3 + below(3), (index) => ({ name: `s${index}`, type: pick(scalarTypes) }));
  const vectorCount = features.has('vectors') ? 1 + below(2) : 0;
  const vectors = times(vectorCount, (index) => ({ name: `v${index}`, ...pick(vectorTypes) }));
  const scrambled = () => `${source()} * 0x9e3779b97f4a7c15UL >> ${below(60)}`;
  return {
    features,
    scalars: scalars.map(({ name }) => name),
    vectors,
    /** Each is 32 bytes of the work-item's own, aligned to 8. `pointer()` gives a `ulong *` in `space`. */
    regions: [],
    /** What goes before a member's name, such as `a.` or `record->`. */
    records: [],
    /** Functions that give a statement, which may stand anywhere. */
    actions: [],
    /** The function's first lines. */
    setup: [
      'int fuel = 24;',
      ...scalars.map(({ name, type }) => `${type} ${name} = (${type})(${scrambled()});`),
      ...vectors.map(
        ({ name, type, lanes }) => `${type}${lanes} ${name} = (${type}${lanes})((${type})${source()});`,
      ),
    ],
    /** The values that go into the function's result. */
    observed: [
      ...scalars.flatMap(({ name, type }) => (bitsOf(type) === 64 ? halves(name) : [name])),
      ...vectors.flatMap(({ name, lanes }) => times(lanes, (lane) => `${name}.s${lane.toString(16)}`)),
    ],
  };
}

/** The two words of a 64-bit value. */
export const halves = (value) => [value, `${value} >> 32`];

/** One `uint` that depends on all that the scope observes. */
export function checksum({ observed }) {
  return observed.reduce((sum, value) => `(${sum}) * 31 + (uint)(${value})`, '0u');
}

/** The regions that a pointer in `space` can point to. */
export function regionsIn(space, { regions }) {
  return regions.filter((region) => space === 'generic' || region.space === space);
}
