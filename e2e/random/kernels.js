// Random kernels that have one right result: integers of all widths, vectors, structs, pointer casts, wild
// control flow and barriers. Every loop and jump burns fuel, and a work-item writes only what is its own.

import { expressions, scalarTypes, seeded, vectorTypes } from './expressions.js';

export const shape = { items: 16, groupSize: 8, inputs: 64, outputs: 192 };

const declarations = `typedef struct __attribute__((packed)) { uchar first; uint second; short third; } Tight;
typedef struct {
  char byte;
  ulong wide;
  short shorts[3];
  Tight tight;
  union { uint whole; char parts[4]; } either;
  int word;
} Record;`;

/** A program with one kernel for each seed, named `k0`, `k1` and so on. */
export function program(seeds) {
  const random = seeded(seeds[0]);
  const table = Array.from({ length: 40 }, () => random.next() & 0x7fff).join(', ');
  const kernels = seeds.map((seed, position) => `// Seed ${seed}\n${kernel(seeded(seed), position)}`);
  return [declarations, `constant short table[40] = {${table}};`, ...kernels].join('\n\n');
}

function variables({ pick, below }, source) {
  const scalars = Array.from({ length: 6 }, (_, at) => ({ name: `s${at}`, type: pick(scalarTypes) }));
  const vectors = [0, 1].map((at) => {
    const [type, lanes] = pick(vectorTypes);
    return { name: `v${at}`, type, lanes };
  });
  const text = [
    'int fuel = 24;',
    ...scalars.map(
      ({ name, type }) => `${type} ${name} = (${type})(${source()} * 0x9e3779b97f4a7c15UL >> ${below(60)});`,
    ),
    ...vectors.map(
      ({ name, type, lanes }) => `${type}${lanes} ${name} = (${type}${lanes})((${type})${source()});`,
    ),
  ];
  const all = [
    ...scalars.map(({ name }) => name),
    ...vectors.flatMap(({ name, lanes }) =>
      Array.from({ length: lanes }, (_, at) => `${name}.s${at.toString(16)}`),
    ),
  ];
  return { scalars: scalars.map(({ name }) => name), vectors, text: text.join('\n'), all };
}

const checksum = (terms) => terms.reduce((sum, term) => `(${sum}) * 31 + (ulong)${term}`, '0UL');

function kernel(random, position) {
  const { below, pick, oneOf } = random;
  const helper = `helper${position}`;
  const inner = variables(random, () => `(seed + ${below(99)})`);
  const helperBody = statements(random, {
    ...inner,
    regions: [
      { name: 'near', space: 'private' },
      { name: 'far', space: 'global' },
    ],
    records: ['record->'],
    leave: (value) => `return ${value};`,
    extras: [],
  });

  const own = variables(random, () => `in[(id * ${below(9)} + ${below(64)}) % 64]`);
  const scope = {
    ...own,
    regions: [
      { name: 'near', space: 'private' },
      { name: 'first', space: 'private' },
      { name: 'far', space: 'global' },
      { name: 'mine', space: 'local' },
    ],
    records: ['a.', 'b.', 'record->'],
    leave: (value) => `{ out[id * 12 + 10] = ${value}; return; }`,
  };
  const { any, condition } = expressions(random, scope);
  scope.extras = [
    () => `${pick(own.scalars)} = ${helper}(${any(1)}, near, far, record);`,
    () => `near = ${condition(1)} ? first : second;`,
    () => `far = ${condition(1)} ? spare + id * 8 : out + id * 12;`,
    () => `record = ${condition(0)} ? &a : &b;`,
    () => pick(['a = *record;', 'b.tight = a.tight;', 'a.either = b.either;']),
    () => `{ ulong *pair[2] = {first, second}; near = pair[${any(1)} & 1]; }`,
    () => `${pick(own.scalars)} ^= (near == first) + 2 * (far != spare + id * 8);`,
    () =>
      `__builtin_memmove((char *)near + ${below(12)}, (char *)first + ${below(12)}, ${below(2) ? below(20) : `${any(1)} & 15`});`,
    () => `__builtin_memset((char *)second + ${below(12)}, ${any(0)}, ${below(20)});`,
  ];
  // The two rounds of barriers keep a read of a neighbour's memory apart from all writes to it.
  const exchange = () => `barrier(CLK_LOCAL_MEM_FENCE);
${pick(own.scalars)} ^= ((local ${pick(['uchar', 'short', 'uint'])} *)shared)[(uint)${any(1)} % 64];
barrier(CLK_LOCAL_MEM_FENCE);`;
  const stretch = (size) => statements(random, scope, size);
  const phase = () =>
    oneOf(
      () => stretch(5),
      () => stretch(5),
      () => `${stretch(3)}\n${exchange()}`,
      () =>
        `for (uint round = 0; round < ${pick(['in[group] % 3', 'group + 1', 'spare[128 + group] + 2', '(id / 8 + 1)'])}; round++) {\n${stretch(3)}\n${exchange()}\n}`,
      () => `if (in[group + ${below(60)}] & 1) {\n${stretch(2)}\n${exchange()}\n}`,
    );
  const members = ['a', 'b'].flatMap((record) =>
    [
      'byte',
      'wide',
      'shorts[0]',
      'shorts[1]',
      'shorts[2]',
      'tight.first',
      'tight.second',
      'tight.third',
      'either.whole',
      'word',
    ].map((member) => `${record}.${member}`),
  );
  const cells = ['first', 'second', 'mine'].flatMap((region) => [0, 1, 2, 3].map((at) => `${region}[${at}]`));

  return `${below(2) ? '__attribute__((noinline)) ' : ''}static ulong ${helper}(ulong seed, ulong *near, global uint *far, Record *record) {
${inner.text}
${helperBody}
return ${checksum(inner.scalars)};
}

kernel void k${position}(global const uint *in, global uint *out, global uint *spare) {
local ulong shared[32];
uint id = get_global_id(0), group = get_group_id(0);
ulong first[4] = {id, 2, 3, 4}, second[4] = {0};
Record a = {1, in[id], {3, 4, 5}, {6, 7, 8}, {9}, 10}, b = {0};
ulong *near = first;
global uint *far = spare + id * 8;
local ulong *mine = shared + get_local_id(0) * 4;
Record *record = &a;
for (int at = 0; at < 4; at++) mine[at] = in[id + at];
${own.text}
${Array.from({ length: 2 + below(2) }, phase).join('\n')}
((global ulong *)out)[id * 6 + 4] = ${checksum([...own.all, ...members, ...cells])};
}`;
}

/** Statements whose jumps stay among them, so that none skips a barrier. */
function statements(random, scope, size = 4) {
  const { below, pick, oneOf } = random;
  const { any, condition, place, vector } = expressions(random, scope);
  const labels = Array.from({ length: below(3) }, () => `label${random.next()}`);
  const unplaced = [...labels];
  const counters = [];

  const list = (count, depth, jumps) =>
    Array.from({ length: count }, () => labelled(depth, jumps)).join('\n');
  const labelled = (depth, jumps) =>
    `${unplaced.length && !below(3) ? `${unplaced.pop()}: ` : ''}${statement(depth, jumps)}`;
  const block = (depth, jumps) => `{\n${list(1 + below(2), depth - 1, jumps)}\n}`;
  const assignment = () =>
    oneOf(
      () => `${place()} = ${any(2)};`,
      () => `${place()} ^= ${any(2)};`,
      () => `${pick(scope.scalars)} = ${any(3)};`,
      () => {
        const target = pick(scope.vectors);
        return `${target.name} = ${vector(target)};`;
      },
      () => (scope.extras.length ? pick(scope.extras)() : `${place()} = ${any(1)};`),
    );
  const jump = (jumps) => {
    const ways = [
      ...jumps,
      ...jumps,
      ...labels.flatMap((label) => Array(2).fill(`{ if (--fuel > 0) goto ${label}; }`)),
    ];
    if (ways.length === 0 || !below(8)) return `if (${any(1)} % 11 == 3) ${scope.leave(any(1))}`;
    return `if (${condition(1)}) ${pick(ways)}`;
  };

  function statement(depth, jumps) {
    if (depth <= 0 || !below(3)) return below(4) ? assignment() : jump(jumps);
    const inLoop = ['break;', 'continue;'];
    const arm = (value) =>
      `${value}: ${list(1, depth - 1, [...jumps, 'break;'])}${below(2) ? ' break;' : ''}`;
    return oneOf(
      () => `if (${condition(1)}) ${block(depth, jumps)}`,
      () => `if (${condition(1)}) ${block(depth, jumps)} else ${block(depth, jumps)}`,
      () => `while (--fuel > 0 && ${condition(1)}) ${block(depth, inLoop)}`,
      () => `do ${block(depth, inLoop)} while (--fuel > 0 && ${condition(0)});`,
      () => {
        // Work-items leave at different times, each with what it loaded last.
        const found = pick(scope.scalars);
        return `do { ${found} = ${condition(0)} ? ${place()} : table[(uint)(fuel + ${below(2) ? 0 : `(char)${any(0)}`}) % 40]; } while (--fuel > 0 && ${found} & 3);`;
      },
      () => {
        // A jump may enter the loop, so its counter is set for good beforehand.
        const counter = `counter${counters.length}`;
        counters.push(counter);
        return `for (${counter} = 0; ${counter} < ${below(2) ? 1 + below(4) : `(int)(${any(0)} & 3)`}; ${counter}++) ${block(depth, inLoop)}`;
      },
      () =>
        `switch (${any(1)} % 5) {\n${['case 0', 'case 1', 'default', 'case 3', 'case -2']
          .filter(() => below(4))
          .map(arm)
          .join('\n')}\n}`,
    );
  }

  const body = list(1 + below(size), 2 + below(2), []);
  return `{\n${counters.map((name) => `int ${name} = 0;\n`).join('')}${body}\n${unplaced.map((label) => `${label}:;`).join(' ')}\n}`;
}
