// Random kernels that have one right result.
//
// Each kernel has only a few of the features, as in Groce and others' "Swarm Testing" (2012). With all of
// them, one would hide another: an early return, say, decides how every barrier is compiled.

import { atomics } from './atomics.js';
import { floats } from './floats.js';
import { helpers } from './helpers.js';
import { buffers, localMemory, privateArrays, programVariables, records, recordTypes } from './memory.js';
import { phases } from './phases.js';
import { crowd, integerAddress, largeArray, linkedList, pointerTable } from './pointers.js';
import { checksum, newScope } from './scope.js';
import { seeded, times } from './seeded.js';

/**
 * How likely each feature is. One with `add` puts things in the kernel, and may use those of the features
 * above it. The others are asked for by name.
 */
const features = {
  vectors: { odds: 0.2 },
  division: { odds: 0.2 },
  intrinsics: { odds: 0.25 },
  goto: { odds: 0.3 },
  counters: { odds: 0.5 },
  earlyReturn: { odds: 0.25 },
  barriers: { odds: 0.1 },
  privateArrays: { odds: 0.3, add: privateArrays },
  localMemory: { odds: 0.25, add: localMemory },
  records: { odds: 0.15, add: records },
  programVariables: { odds: 0.2, add: programVariables },
  largeArray: { odds: 0.05, add: largeArray },
  buffers: { odds: 0.4, add: buffers },
  pointerTable: { odds: 0.12, add: pointerTable },
  linkedList: { odds: 0.08, add: linkedList },
  integerAddress: { odds: 0.08, add: integerAddress },
  crowd: { odds: 0.01, add: crowd },
  atomics: { odds: 0.25, add: atomics },
  floats: { odds: 0.15, add: floats },
  helpers: { odds: 0.35, add: helpers },
};

/** These need a region to point to. */
const pointerFeatures = ['pointerTable', 'linkedList', 'integerAddress', 'helpers'];
const regionFeatures = ['privateArrays', 'localMemory', 'programVariables', 'largeArray', 'buffers'];

/** The words of `out` and of `spare` that a work-item owns. */
const resultWords = 10;
const spareWords = 8;

/** What all kernels share. */
export const prelude = `#pragma OPENCL FP_CONTRACT OFF
${recordTypes}
constant short table[40] = {${times(40, (index) => seeded(index).next() & 0x7fff).join(', ')}};`;

/** A kernel's `name` and `source`, its launch, and the words that each of its arguments starts with. */
export function randomKernel(seed) {
  const random = seeded(seed);
  const { below, pick } = random;
  const { chosen, groups, groupSize } = plan(random);
  const scope = newScope(random, chosen, () => `in[(id * ${below(9)} + ${below(64)}) % 64]`);
  const kernel = {
    name: `k${seed}`,
    groups,
    groupSize,
    scope,
    /** Lines before the kernel. */
    declarations: [],
    /** Functions that let a helper's scope reach memory without a parameter. */
    reaches: [],
    /** Functions that give statements with barriers. */
    exchanges: [],
    /** Functions that give a value on which a whole group agrees. */
    agreements: [],
  };
  for (const [name, { add }] of Object.entries(features)) {
    if (chosen.has(name)) add?.(random, kernel);
  }
  const body = phases(random, kernel);
  const lines = [
    `// Has: ${[...chosen].join(', ')}`,
    ...kernel.declarations,
    `kernel void ${kernel.name}(global const uint *in, global uint *out, global uint *spare, global uint *tallies) {`,
    'uint id = get_global_id(0), group = get_group_id(0);',
    `global uint *result = out + id * ${resultWords};`,
    ...scope.setup,
    body,
    `result[0] = ${checksum(scope)};`,
    '}',
  ];

  const items = groups * groupSize;
  const tally = (index) => (random.next() & 0xffff0000) | (index % 4 === 2 ? 0xffff : 0);
  const contents = {
    in: Uint32Array.from(times(64, () => random.next() >>> pick([0, 0, 8, 28]))),
    out: new Uint32Array(items * resultWords),
    spare: new Uint32Array(items * spareWords),
    tallies: Uint32Array.from(times(groups * 4, tally)),
  };
  return { name: kernel.name, source: lines.join('\n'), groups, groupSize, contents };
}

/** Chooses the features and the launch. */
function plan({ below, pick, chance }) {
  const chosen = new Set(Object.keys(features).filter((name) => chance(features[name].odds)));
  const hasAny = (names) => names.some((name) => chosen.has(name));
  if (hasAny(pointerFeatures) && !hasAny(regionFeatures)) chosen.add(pick(regionFeatures));
  // These are more than SwiftShader runs at once, so each invocation takes several.
  if (chance(0.04)) return { chosen, groups: 2, groupSize: pick([264, 512, 1024]) };
  if (!chance(0.02)) return { chosen, groups: 1 + below(3), groupSize: pick([4, 8, 12, 20, 32]) };

  // A few are large in every way at once, since the bits of an address are shared among all of them.
  chosen.add('largeArray').add('crowd');
  return { chosen, groups: pick([16, 48, 64]), groupSize: 64 };
}
