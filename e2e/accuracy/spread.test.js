// Every third check, taking the types and targets in turn. `npm run accuracy` does the whole sweep.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checks } from './checks.js';
import { measure, openTargets } from './measure.js';

test('float functions keep their bounds on WebGPU and Vulkan', async (context) => {
  const targets = await openTargets(['webgpu', 'vulkan']);
  context.after(() => Promise.all(targets.map((target) => target.close())));
  const failures = [];
  for (const [index, check] of checks.filter((_, place) => place % 3 === 1).entries()) {
    const type = check.types[index % check.types.length];
    const target = targets[index % targets.length];
    const { failure } = await measure([target], check, type, { count: 500, seed: 1 });
    if (failure) failures.push(failure);
  }
  assert.deepEqual(failures, []);
});
