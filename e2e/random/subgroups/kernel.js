// Random kernels that call subgroup functions, also in branches and loops that only some lanes take.
//
// No CPU compiler here has subgroups, so each statement comes with its own `run`. That takes the work-items of one
// subgroup that reach it, and returns those that get past it.

import { seeded, times } from '../generate/seeded.js';
import { randomFunction } from './functions.js';

const variables = ['a', 'b', 'c'];

/** A kernel's `name` and `source`, its launch, its `input`, and the `output` that it must give. */
export function randomSubgroupKernel(seed) {
  const random = seeded(seed);
  const { below, pick, chance } = random;
  // The small sizes are those of the software devices, or fit in them. The others are emulated.
  const size = pick([2, 4, 4, 8, 8, 16, 32, 64]);
  // The largest groups are more than SwiftShader's, and take turns.
  const groupSize = (chance(0.08) ? 320 : size * (1 + below(3))) - (chance(0.3) ? below(size) : 0);
  const groups = 2;
  const place = { size, isWhole: true, depth: pick([0, 2, 2, 3]), mayReturn: chance(0.3) };
  const phases = times(1 + below(2), () => block(random, place, 2 + below(2)));
  const name = `s${seed}`;
  const source = `__attribute__((intel_reqd_sub_group_size(${size})))
kernel void ${name}(global const uint *in, global uint *out) {
uint id = get_global_id(0), a = in[id], b = a >> 7;
uint c = get_sub_group_id() + 16 * get_num_sub_groups() + 256 * get_sub_group_size();
${phases.map(({ text }) => text).join('\nbarrier(CLK_LOCAL_MEM_FENCE);\n')}
out[id] = a ^ b ^ c;
}`;

  const input = times(groups * groupSize, random.next);
  const output = input.map(() => 0);
  const count = Math.ceil(groupSize / size);
  for (let group = 0; group < groups; group++) {
    for (let subgroup = 0; subgroup < count; subgroup++) {
      const lanes = Math.min(size, groupSize - subgroup * size);
      const items = times(lanes, (lane) => {
        const id = group * groupSize + subgroup * size + lane;
        return { id, lane, a: input[id], b: input[id] >>> 7, c: subgroup + 16 * count + 256 * lanes };
      });
      for (const { id, a, b, c } of sequence(phases).run(items)) output[id] = (a ^ b ^ c) >>> 0;
    }
  }
  return { name, source, groups, groupSize, input, output };
}

function block(random, place, length) {
  const makers = place.depth > 0 ? [call, call, branch, loop] : [call];
  const inner = { ...place, isWhole: place.isWhole && !place.mayReturn };
  return sequence(times(length, () => random.pick(makers)(random, inner)));
}

function sequence(statements) {
  return {
    text: statements.map(({ text }) => text).join('\n'),
    run: (items) => statements.reduce((left, { run }) => run(left), items),
  };
}

function call(random, place) {
  const operand = random.pick(variables);
  const target = random.pick(variables);
  const { text, value } = randomFunction(random, operand, place);
  return {
    text: `${target} = ${target} * 5 + ${text};`,
    run(items) {
      const operands = new Map(items.map((item) => [item.lane, item[operand]]));
      const shared = { active: [...operands.keys()], of: (lane) => operands.get(lane) };
      for (const item of items) {
        item[target] = (Math.imul(item[target], 5) + Number(value({ ...shared, lane: item.lane }))) >>> 0;
      }
      return items;
    },
  };
}

function condition({ pick, below }) {
  const name = pick(variables);
  const divisor = 3 + 2 * below(6);
  const limit = 1 + below(divisor - 1);
  return { text: `${name} % ${divisor} < ${limit}`, holds: (item) => item[name] % divisor < limit };
}

const inOrder = (items) => items.sort((first, second) => first.lane - second.lane);
const nested = (random, place) =>
  block(random, { ...place, isWhole: false, depth: place.depth - 1 }, 1 + random.below(2));

function branch(random, place) {
  const { text, holds } = condition(random);
  const leave = { text: 'return;', run: () => [] };
  const then = place.mayReturn && random.chance(0.3) ? leave : nested(random, place);
  const otherwise = random.chance(0.4) ? nested(random, place) : sequence([]);
  return {
    text: `if (${text}) {\n${then.text}\n} else {\n${otherwise.text}\n}`,
    run(items) {
      const others = items.filter((item) => !holds(item));
      return inOrder([...then.run(items.filter(holds)), ...otherwise.run(others)]);
    },
  };
}

/** Each lane has a number of rounds of its own, and may skip one or leave early. */
function loop(random, place) {
  const name = random.pick(variables);
  const jump = random.pick(['break', 'continue']);
  const { text, holds } = condition(random);
  const first = random.chance(0.5) ? call(random, { ...place, isWhole: false }) : sequence([]);
  const rest = nested(random, place);
  const left = `left${place.depth}`;
  return {
    text: `for (uint ${left} = ${name} % 5; ${left} > 0; ${left}--) {\n${first.text}\nif (${text}) ${jump};\n${rest.text}\n}`,
    run(items) {
      const rounds = new Map(items.map((item) => [item, item[name] % 5]));
      const done = [];
      for (let round = 0, inside = items; inside.length > 0; round++) {
        done.push(...inside.filter((item) => rounds.get(item) === round));
        const entered = first.run(inside.filter((item) => rounds.get(item) > round));
        const jumped = entered.filter(holds);
        inside = rest.run(entered.filter((item) => !holds(item)));
        (jump === 'break' ? done : inside).push(...jumped);
        inOrder(inside);
      }
      return inOrder(done);
    },
  };
}
