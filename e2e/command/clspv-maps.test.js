import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/support/shell.js';
import { scratchFolder, succeed } from '../support/process.js';
import { native } from './hosts.js';

const folder = join(root, 'e2e/clspv-maps');
const sources = readdirSync(folder).filter((name) => name.endsWith('.cl'));
const spirv = join(scratchFolder(), 'module.spv');

/** Which literal sampler gets which binding is an accident in clspv, so those are compared as two sets. */
function rows(csv) {
  const lines = csv.split('\n');
  const samplers = lines.filter((line) => line.startsWith('sampler,')).map((line) => line.split(',binding,'));
  return {
    samplers: [0, 1].map((part) => samplers.map((parts) => parts[part]).sort()),
    lines: lines.map((line) => line.replace(/^sampler,.*/, 'sampler')),
  };
}

test('there are 24 maps', () => assert.equal(sources.length, 24));

for (const name of sources) {
  test(`${name} has clspv's descriptor map`, () => {
    const path = join(folder, name);
    const flags =
      readFileSync(path, 'utf8')
        .split('\n')[0]
        .match(/(?<= )-\S+/g) ?? [];
    const csv = succeed(native, [path, ...flags, '-o', spirv, '--descriptor-map=-']);
    assert.deepEqual(rows(csv), rows(readFileSync(path.replace(/\.cl$/, '.csv'), 'utf8')));
    succeed('spirv-val', ['--target-env', 'vulkan1.0', spirv]);
  });
}
