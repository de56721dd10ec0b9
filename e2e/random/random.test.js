import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runCases } from '../runner/run.js';
import { randomCase } from './cases.js';

const runs = Array.from({ length: 10 }, (_, at) => randomCase(1 + 2 * at, 2));

for (const target of ['vulkan', 'webgpu']) {
  test(`random kernels give on ${target} what they give on the CPU`, async () => {
    const outcomes = await runCases(target, runs);
    assert.equal(outcomes.length, runs.length);
    assert.deepEqual(
      outcomes.filter(({ problem, refusal }) => problem || refusal),
      [],
    );
  });
}
