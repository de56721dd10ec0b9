// Atomics on a group's four tallies, and reads of them that decide which barriers the group reaches.
//
// The result must not depend on the order of work-items. So each tally has one commutative operation, which
// changes only its low half. The high half is then the same for all at any time, and the whole is between
// two barriers.

import { expressions } from './expressions.js';

export function atomics(random, kernel) {
  const { pick, chance, oneOf } = random;
  const { scope } = kernel;
  const { absorb, any } = expressions(random, scope);
  const space = pick(['global', 'local']);
  const barrier = `barrier(CLK_${space.toUpperCase()}_MEM_FENCE);`;
  if (space === 'global') {
    scope.setup.push('global uint *tally = tallies + group * 4;');
  } else {
    const copy = 'for (int at = 0; at < 4; at++) tally[at] = tallies[group * 4 + at];';
    scope.setup.push('local uint tally[4];', `if (get_local_id(0) == 0) ${copy}`, barrier);
  }

  const asAtomic = (index) => `(${space} atomic_uint *)tally + ${index}`;
  const update = (operation, index, operand) =>
    chance(0.5)
      ? `atomic_${operation}(tally + ${index}, ${operand})`
      : `atomic_fetch_${operation}_explicit(${asAtomic(index)}, ${operand}, memory_order_relaxed)`;
  const read = (index) =>
    oneOf(
      () => `((volatile ${space} uint *)tally)[${index}]`,
      () => `atomic_load_explicit(${asAtomic(index)}, memory_order_relaxed)`,
      () => `atomic_load(${asAtomic(index)})`,
    );
  const bit = () => `(1u << (${any(0)} & 15))`;

  /** Each has an update, and what its own work-item must see in a later read of `now`. */
  const changes = [
    (name) => ({
      update: `uint ${name}_ticket = ${update('add', 0, 1 + random.below(3))};`,
      isSeen: `${name} > ${name}_ticket`,
    }),
    (name) => ({
      update: `uint ${name}_bit = ${bit()};\n${update('or', 1, `${name}_bit`)};`,
      isSeen: `(${name} & ${name}_bit) != 0`,
    }),
    (name) => ({
      update: `uint ${name}_bit = ${bit()};\n${update('and', 2, `~${name}_bit`)};`,
      isSeen: `(${name} & ${name}_bit) == 0`,
    }),
  ];

  const readAtOnce = (name) => {
    const index = random.below(changes.length);
    const { update, isSeen } = changes[index](name);
    return { before: [update, `uint ${name} = ${read(index)};`, absorb(isSeen)], value: `(${name} >> 16)` };
  };
  const readSettled = (name) => {
    const index = random.below(changes.length);
    const { update } = changes[index](name);
    const value = chance(0.3) ? `tally[${index}]` : read(index);
    return { before: [update, barrier, `uint ${name} = ${value};`, barrier, absorb(name)], value: name };
  };
  const readUnchanged = () => ({ before: [], value: chance(0.5) ? 'tally[3]' : read(3) });

  kernel.agreements.push(readAtOnce, readAtOnce, readSettled, readSettled, readUnchanged);
  scope.actions.push(
    () => `${update('or', 1, bit())};`,
    () => `${update('and', 2, `~${bit()}`)};`,
  );
}
