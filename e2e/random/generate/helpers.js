// Functions that a kernel calls, for their result or only for their effects. Each reaches memory in a few
// of many ways, so that some have no pointer in their signature and still write.

import { expressions } from './expressions.js';
import { chooseTargets } from './pointers.js';
import { checksum, newScope } from './scope.js';
import { times } from './seeded.js';
import { statements } from './statements.js';

export function helpers(random, kernel) {
  const inner = helper(random, kernel, `${kernel.name}_inner`);
  addCalls(random, kernel.scope, inner, ({ argument }) => argument());
  if (random.chance(0.3)) {
    const outer = helper(random, kernel, `${kernel.name}_outer`, inner);
    addCalls(random, kernel.scope, outer, ({ argument }) => argument());
  }
  // One call is sure to be reached.
  kernel.scope.setup.push(kernel.scope.actions.at(-1)());
}

/** Lets a scope call a helper. `pass` gives the argument for a parameter. */
function addCalls(random, scope, { name, parameters, hasResult }, pass) {
  const { absorb, any } = expressions(random, scope);
  const call = () => `${name}(${[any(1), 'id', ...parameters.map(pass)].join(', ')})`;
  // Each call may become a copy of the helper.
  let callsLeft = 3;
  const statement = () => {
    if (callsLeft-- <= 0) return absorb(any(1));
    return hasResult && random.chance(0.7) ? absorb(call()) : `${call()};`;
  };
  scope.actions.push(statement, statement);
}

/** Declares a helper. If it has a `callee`, it takes that one's parameters too, and passes them on. */
function helper(random, kernel, name, callee) {
  const { below, pick, chance } = random;
  const scope = newScope(random, kernel.scope.features, () => `(seed + ${below(99)})`);
  const parameters = [...(callee?.parameters ?? [])];
  const reachesByItself = kernel.reaches.length > 0 && chance(0.8);
  if (reachesByItself) pick(kernel.reaches)(scope);
  const kinds = [pointerParameter, pointerParameter, addressParameter];
  if (kernel.scope.records.length > 0) kinds.push(recordParameter);
  const count = pick(reachesByItself ? [0, 0, 0, 1] : [0, 1, 1, 2]);
  parameters.push(...times(count, (index) => pick(kinds)(random, kernel, scope, `${name}${index}`)));
  if (callee) addCalls(random, scope, callee, (parameter) => parameter.name);

  const hasResult = chance(0.6);
  const leave = (value) => (hasResult ? `return ${value};` : 'return;');
  const { any, cell, place } = expressions(random, scope);
  const declared = ['ulong seed', 'uint id', ...parameters.map(({ type, name }) => `${type} ${name}`)];
  const attribute = pick(['__attribute__((noinline)) ', '__attribute__((noinline)) static ', 'static ']);
  kernel.declarations.push(
    `${attribute}${hasResult ? 'uint' : 'void'} ${name}(${declared.join(', ')}) {`,
    ...(chance(0.2) ? ['id = get_global_id(0);'] : []),
    ...scope.setup,
    statements(random, scope, { size: 1, leave }),
    `${scope.regions.length > 0 ? cell() : place()} ^= ${any(1)};`,
    leave(checksum(scope)),
    '}',
  );
  return { name, parameters, hasResult };
}

function pointerParameter(random, kernel, scope, name) {
  const { space, target } = chooseTargets(random, kernel.scope);
  scope.regions.push({ space, pointer: () => name });
  return { name, type: `${space} ulong *`, argument: target };
}

function addressParameter(random, kernel, scope, name) {
  const { space, target } = chooseTargets(random, kernel.scope);
  scope.regions.push({ space, pointer: () => `(${space} ulong *)${name}` });
  return { name, type: 'uintptr_t', argument: () => `(uintptr_t)${target()}` };
}

function recordParameter({ pick }, _kernel, scope, name) {
  scope.records.push(`${name}->`);
  return { name, type: 'Record *', argument: () => pick(['record', '&a', '&b']) };
}
