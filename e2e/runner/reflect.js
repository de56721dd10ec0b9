// The facts under a case's `reflect`, as a descriptor map gives them.

import assert from 'node:assert/strict';

export function checkReflection(expected, map) {
  for (const [name, value] of Object.entries(expected)) {
    assert.ok(Object.hasOwn(facts, name), `nothing checks the fact \`${name}\``);
    const reported = facts[name](map);
    const [got, wanted] = [reported, value].map((fact) => JSON.stringify(fact));
    assert.deepEqual(reported, value, `reflect.${name} is ${got}, expected ${wanted}`);
  }
}

const facts = {
  kernels: ({ kernels }) => kernels.map(({ name }) => name),
  argNames: (map) => perKernel(map, (kernel) => kernel.arguments.map(({ name }) => name)),
  workgroupSize: (map) => perKernel(map, (kernel) => kernel.requiredGroupSize),
  resourceIds: (map) =>
    perKernel(map, (kernel) => kernel.arguments.map(({ resourceId }) => resourceId ?? null)),
  descriptorSet: ({ kernels }) => onlySet(kernels.flatMap((kernel) => kernel.arguments)),
  literalSamplerSet: ({ literalSamplers }) => onlySet(literalSamplers),
  forEach: ({ script }) =>
    Object.fromEntries(
      script.forEach.map(({ name, slot, signature, inputs }) => [name, { slot, signature, inputs }]),
    ),
  exportedVars: ({ script }) => script.globals.map(({ name }) => name),
  allocationIds: ({ script }) => Object.fromEntries(script.allocations.map((name, id) => [name, id])),
};

function perKernel({ kernels }, fact) {
  const entries = kernels.map((kernel) => [kernel.name, fact(kernel)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function onlySet(descriptors) {
  const sets = [...new Set(descriptors.flatMap(({ set }) => set ?? []))];
  return sets.length === 1 ? sets[0] : sets;
}
