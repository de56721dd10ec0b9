import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runCases } from '../runner/run.js';
import { randomCases, randomSubgroupCases } from './cases.js';

const runs = [...randomCases(0, 40), ...randomSubgroupCases(0, 15)];

for (const target of ['vulkan', 'webgpu', 'deno', 'cpu']) {
  test(`random kernels give on ${target} what they give as native code`, async () => {
    const outcomes = await runCases(target, runs);
    assert.equal(outcomes.length, runs.length);
    assert.deepEqual(
      outcomes.filter(({ problem, refusal }) => problem || refusal),
      [],
    );
  });
}
