// `npm run test:firefox` runs this file too.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../../scripts/support/shell.js';
import { checks } from './examples.js';
import { clangRequests, visit, withoutWebGpu } from './site.js';

for (const [device, prepare] of Object.entries({ GPU: undefined, CPU: withoutWebGpu })) {
  test(`every example gives the right result on the ${device}`, async (t) => {
    const site = await visit(t, { start: 'printf', prepare });
    const files = readdirSync(join(root, 'web/examples')).filter((name) => name.endsWith('.json'));
    for (const id of files.map((name) => name.replace('.json', ''))) {
      await t.test(id, async () => {
        await site.pick(`example:${id}`);
        await site.ran();
        await site
          .pane('Result')
          .getByText(RegExp(`^(Ran on the )?${device}`))
          .waitFor();
        await checks[id](site, device);
      });
    }
    assert.deepEqual(clangRequests(site), []);
  });
}
