// `npm run test:firefox` runs this file too.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../../scripts/support/shell.js';
import { checks } from './examples.js';
import { clangRequests, visit } from './site.js';

test('every example gives the right result', async (t) => {
  const site = await visit(t, { start: 'printf' });
  const files = readdirSync(join(root, 'web/examples')).filter((name) => name.endsWith('.json'));
  for (const id of files.map((name) => name.replace('.json', ''))) {
    await t.test(id, async () => {
      await site.pick(`example:${id}`);
      await site.ran();
      await checks[id](site);
    });
  }
  assert.deepEqual(clangRequests(site), []);
});
