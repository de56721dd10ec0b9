// Random statements with wild control flow. Every loop is counted or burns fuel, and so does every `goto`.

import { countedLoop } from './counters.js';
import { expressions } from './expressions.js';
import { times } from './seeded.js';

/**
 * A block with up to `size` loops and branches. Its jumps stay within it, so that none skips a barrier. `leave`, if
 * given, makes a statement that returns a value early.
 */
export function statements(random, scope, { size, leave }) {
  const { below, pick, chance, oneOf } = random;
  const makers = expressions(random, scope);
  const { any, condition, place, scalar, vector } = makers;
  const labels = times(scope.features.has('goto') ? below(3) : 0, () => `label${random.next()}`);
  const unplaced = [...labels];
  const gotos = labels.map((label) => `{ if (--fuel > 0) goto ${label}; }`);
  const counters = [];
  // A software driver's compile time grows much faster than the code, so many small kernels find more.
  let compoundsLeft = size;

  // A `position` has its `depth`, the `jumps` that it allows, and whether it `takesLabels`.
  const list = (count, position) => times(count, () => labelled(position)).join('\n');
  const block = (position) => `{\n${list(1 + below(2), position)}\n}`;

  function labelled(position) {
    const label = position.takesLabels && chance(0.3) ? unplaced.pop() : undefined;
    return `${label ? `${label}: ` : ''}${statement(position)}`;
  }

  function statement(position) {
    if (compoundsLeft > 0 && chance(0.7)) {
      compoundsLeft--;
      return compound({ ...position, depth: position.depth + 1 });
    }
    return chance(0.8) ? assignment() : jump(position);
  }

  function assignment() {
    if (scope.actions.length > 0 && chance(0.4)) return pick(scope.actions)();
    if (scope.vectors.length > 0 && chance(0.25)) {
      const target = pick(scope.vectors);
      return `${target.name} = ${vector(target)};`;
    }
    return oneOf(
      () => `${place()} = ${any(2)};`,
      () => `${place()} ^= ${any(2)};`,
      () => `${scalar()} ^= ${any(3)};`,
    );
  }

  function jump({ jumps }) {
    if (leave && chance(0.25)) return `if (${any(1)} % 11 == 3) ${leave(any(1))}`;
    const ways = [...jumps, ...gotos];
    return ways.length > 0 ? `if (${condition(1)}) ${pick(ways)}` : assignment();
  }

  function compound(inside) {
    const inLoop = { ...inside, jumps: ['break;', 'continue;'] };
    if (scope.features.has('counters') && chance(0.6)) {
      // A jump into such a loop would find its counter unset.
      const body = list(below(2), { ...inLoop, takesLabels: false });
      return countedLoop(random, `i${inside.depth}`, body, makers);
    }
    return oneOf(
      () => `if (${condition(1)}) ${block(inside)}`,
      () => `if (${condition(1)}) ${block(inside)} else ${block(inside)}`,
      () => `while (--fuel > 0 && ${condition(1)}) ${block(inLoop)}`,
      () => `do ${block(inLoop)} while (--fuel > 0 && ${condition(0)});`,
      () => plainLoop(inLoop),
      () => switchStatement(inside),
      search,
    );
  }

  /** A jump may enter this loop, so its counter is set beforehand. */
  function plainLoop(inLoop) {
    const counter = `counter${counters.length}`;
    counters.push(counter);
    const bound = chance(0.5) ? 1 + below(4) : `(int)(${any(0)} & 3)`;
    return `for (${counter} = 0; ${counter} < ${bound}; ${counter}++) ${block(inLoop)}`;
  }

  function switchStatement(inside) {
    const inArm = { ...inside, jumps: [...inside.jumps, 'break;'] };
    const arms = ['case 0', 'case 1', 'default', 'case 3', 'case -2']
      .filter(() => chance(0.6))
      .map((value) => `${value}: ${list(1, inArm)}${chance(0.5) ? ' break;' : ''}`);
    return `switch (${any(1)} % 5) {\n${arms.join('\n')}\n}`;
  }

  /** Work-items leave at different times, each with what it loaded last. */
  function search() {
    const found = scalar();
    const entry = `table[(uint)(fuel + ${chance(0.5) ? 0 : `(char)${any(0)}`}) % 40]`;
    return `do { ${found} = ${condition(0)} ? ${place()} : ${entry}; } while (--fuel > 0 && ${found} & 3);`;
  }

  const body = list(1 + below(2), { depth: 0, jumps: [], takesLabels: true });
  const declarations = counters.map((name) => `int ${name} = 0;`);
  return ['{', ...declarations, body, ...unplaced.map((label) => `${label}:;`), '}'].join('\n');
}
