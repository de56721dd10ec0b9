// Features that give a kernel memory. A work-item writes only what is its own.

import { expressions } from './expressions.js';
import { halves } from './scope.js';
import { times } from './seeded.js';

export const recordTypes = `typedef struct __attribute__((packed)) { uchar first; uint second; short third; } Tight;
typedef struct {
  char byte;
  ulong wide;
  short shorts[3];
  Tight tight;
  union { uint whole; char parts[4]; } either;
  int word;
} Record;`;

const recordMembers = [
  ...['byte', ...halves('wide'), 'shorts[0]', 'shorts[1]', 'shorts[2]'],
  ...['tight.first', 'tight.second', 'tight.third', 'either.whole', 'word'],
];

/** Adds a region whose contents are part of the result. */
export function addObservedRegion(scope, space, pointer) {
  scope.regions.push({ space, pointer: () => pointer });
  scope.observed.push(...times(4, (index) => halves(`${pointer}[${index}]`)).flat());
}

/** Adds a pointer variable that moves between two places. */
function addMovingPointer(random, scope, space, name, [one, other]) {
  const { absorb, condition } = expressions(random, scope);
  scope.setup.push(`${space} ulong *${name} = ${one};`);
  scope.regions.push({ space, pointer: () => name });
  scope.actions.push(
    () => `${name} = ${condition(1)} ? ${one} : ${other};`,
    () => absorb(`${name} ${random.pick(['==', '!='])} ${random.pick([one, other])}`),
  );
}

export function privateArrays(random, { scope }) {
  const { below, chance } = random;
  const { any } = expressions(random, scope);
  scope.setup.push('ulong first[4] = {id, 2, 3, 4}, second[4] = {0};');
  addObservedRegion(scope, 'private', 'first');
  addObservedRegion(scope, 'private', 'second');
  addMovingPointer(random, scope, 'private', 'near', ['first', 'second']);
  const within = (array) => `(private char *)${array} + ${below(12)}`;
  const length = () => (chance(0.5) ? below(20) : `${any(1)} & 15`);
  scope.actions.push(
    () => `__builtin_memmove(${within('near')}, ${within('first')}, ${length()});`,
    () => `__builtin_memset(${within('second')}, ${any(0)}, ${below(20)});`,
  );
}

export function buffers(random, { scope }) {
  const places = ['((global ulong *)spare + id * 4)', '((global ulong *)result + 1)'];
  scope.regions.push(...places.map((place) => ({ space: 'global', pointer: () => place })));
  addMovingPointer(random, scope, 'global', 'far', places);
}

export function localMemory(random, { scope, groupSize, exchanges }) {
  const { absorb, any } = expressions(random, scope);
  scope.setup.push(
    `local ulong shared[${groupSize * 4}];`,
    'local ulong *mine = shared + get_local_id(0) * 4;',
    'for (int at = 0; at < 4; at++) mine[at] = in[(id + at) % 64];',
  );
  addObservedRegion(scope, 'local', 'mine');
  // The two barriers keep a read of a neighbour's memory apart from all writes to it. The index may read
  // memory too.
  exchanges.push(() => {
    const type = random.pick(['uchar', 'short', 'uint']);
    const read = absorb(`((local ${type} *)shared)[(uint)${any(1)} % ${groupSize * 8}]`);
    return `barrier(CLK_LOCAL_MEM_FENCE);\n${read}\nbarrier(CLK_LOCAL_MEM_FENCE);`;
  });
}

export function records(random, { scope }) {
  const { condition } = expressions(random, scope);
  scope.setup.push(
    'Record a = {1, in[id % 64], {3, 4, 5}, {6, 7, 8}, {9}, 10}, b = {0};',
    `${random.pick(['private', 'generic'])} Record *record = &a;`,
  );
  scope.records.push('a.', 'b.', 'record->');
  scope.observed.push(...recordMembers.flatMap((member) => [`a.${member}`, `b.${member}`]));
  scope.actions.push(
    () => `record = ${condition(0)} ? &a : &b;`,
    () => random.pick(['a = *record;', 'b.tight = a.tight;', 'a.either = b.either;']),
  );
}

/** Two arrays at program scope, and a table there that points to them. Any function can reach them. */
export function programVariables(random, kernel) {
  const { name, scope, groups, groupSize } = kernel;
  const banks = [`${name}_left`, `${name}_right`];
  const tableSpace = random.pick(['constant', 'constant', 'global']);
  const entries = times(3, (index) => banks[index % 2]);
  kernel.declarations.push(
    ...banks.map((bank) => `global ulong ${bank}[${groups * groupSize * 4}];`),
    `global ulong *${tableSpace} ${name}_banks[3] = {${entries.join(', ')}};`,
  );
  const byName = (user) => {
    for (const bank of banks) user.regions.push({ space: 'global', pointer: () => `(${bank} + id * 4)` });
  };
  const byTable = (user) => {
    const { index } = expressions(random, { ...user, regions: [], records: [] });
    user.regions.push({ space: 'global', pointer: () => `(${name}_banks[${index(3)}] + id * 4)` });
  };
  kernel.reaches.push(byName, byTable);
  for (const bank of banks) addObservedRegion(scope, 'global', `(${bank} + id * 4)`);
  byTable(scope);
}
