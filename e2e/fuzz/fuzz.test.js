import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fuzz, targets } from './run.js';

const counts = { launch: 100, command: 4, link: 300, 'playground-job': 200 };

for (const target of targets) {
  test(`each fuzzed ${target} gives a result or a clear error`, async () => {
    const { results, refusals, faults } = await fuzz(target, { seed: 1, count: counts[target] ?? 1000 });
    assert.deepEqual(
      faults.map(({ index, error }) => `input ${index}: ${error.stack}`),
      [],
    );
    assert.ok(results > 0 && refusals > 0, `${results} results and ${refusals} refusals`);
  });
}
