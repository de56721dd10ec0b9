// Features that keep pointers in memory or as integers, where the compiler cannot follow them.

import { expressions } from './expressions.js';
import { addObservedRegion } from './memory.js';
import { regionsIn } from './scope.js';
import { times } from './seeded.js';

export const spaces = ['private', 'global', 'local', 'generic'];

/** An address space that the scope has regions in, and a function that gives a pointer to one of them. */
export function chooseTargets({ pick }, scope) {
  const space = pick(spaces.filter((it) => regionsIn(it, scope).length > 0));
  const regions = regionsIn(space, scope);
  return { space, target: () => `(${space} ulong *)${pick(regions).pointer()}` };
}

/** An array of pointers, in private or in local memory. */
export function pointerTable(random, { scope, groupSize }) {
  const { space, target } = chooseTargets(random, scope);
  const { absorb, index } = expressions(random, { ...scope, regions: [] });
  const length = 2 + random.below(3);
  if (random.chance(0.3)) {
    scope.setup.push(
      `${space} ulong *local all_slots[${groupSize * length}];`,
      `${space} ulong *local *slots = all_slots + get_local_id(0) * ${length};`,
    );
  } else {
    scope.setup.push(`${space} ulong *slots[${length}];`);
  }
  scope.setup.push(...times(length, (at) => `slots[${at}] = ${target()};`));
  const slot = () => `slots[${index(length)}]`;
  scope.regions.push({ space, pointer: slot });
  scope.actions.push(
    () => `${slot()} = ${random.oneOf(target, slot)};`,
    () => absorb(`${slot()} == ${target()}`),
  );
}

/** Structs that point to data and to one another. */
export function linkedList(random, { scope }) {
  const { space, target } = chooseTargets(random, scope);
  const { absorb, index } = expressions(random, { ...scope, regions: [] });
  scope.setup.push(
    `struct Node { char tag; private struct Node *next; ${space} ulong *data; };`,
    `struct Node tail = {1, 0, ${target()}};`,
    `struct Node middle = {2, &tail, ${target()}};`,
    `struct Node head = {3, &middle, ${target()}};`,
  );
  const data = () => random.pick(['head.data', 'head.next->data', 'tail.data']);
  const visit = () => absorb(`node->tag + node->data[${index(4)}]++`);
  scope.regions.push({ space, pointer: data });
  scope.actions.push(
    () => `head.next = ${random.pick(['&middle', '&tail'])};`,
    () => `${data()} = ${target()};`,
    () => `for (private struct Node *node = &head; node; node = node->next) ${visit()}`,
  );
}

/** A pointer as an integer, which is off by a few bytes while it is one. */
export function integerAddress(random, { scope }) {
  const { space, target } = chooseTargets(random, scope);
  const { condition } = expressions(random, scope);
  const bias = random.pick([0, 1, 8, -16]);
  const address = () => `(uintptr_t)${target()} + ${bias}`;
  scope.setup.push(`${random.pick(['', 'volatile '])}uintptr_t address = ${address()};`);
  scope.regions.push({ space, pointer: () => `(${space} ulong *)(address - ${bias})` });
  scope.actions.push(() => `if (${condition(1)}) address = ${address()};`);
}

/**
 * A private array that is too large for WebGPU's private memory. Only a window of it is used. One that just
 * fits is zeroed word by word, which lavapipe takes minutes to compile.
 */
export function largeArray({ pick, below }, { scope }) {
  const length = pick([1025, 1200, 1500, 2048]);
  scope.setup.push(
    `ulong large[${length}];`,
    `private ulong *window = large + in[(id + ${below(64)}) % 64] % ${length - 3};`,
    'for (int at = 0; at < 4; at++) window[at] = id + at;',
  );
  addObservedRegion(scope, 'private', 'window');
}

/** Dozens of variables whose addresses share a table with the scope's private regions. */
export function crowd(random, { scope }) {
  const { absorb, any } = expressions(random, scope);
  const names = times(random.pick([6, 14, 30, 62, 70]), (index) => `word${index}`);
  const others = regionsIn('private', scope).map(({ pointer }) => `(private uint *)${pointer()}`);
  const entries = [...names.map((name) => `&${name}`), ...others];
  const entry = () => `*words[(id + (uint)${any(0)}) % ${entries.length}]`;
  scope.setup.push(
    `uint ${names.map((name, index) => `${name} = ${index}`).join(', ')};`,
    `private uint *words[] = {${entries.join(', ')}};`,
    `${entry()} = ${any(1)};`,
  );
  scope.observed.push(...names);
  scope.actions.push(() => absorb(entry()));
}
