import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { compileWgsl } from 'kernport';
import { root } from '../../scripts/support/shell.js';
import { irFor } from '../runner/ir.js';
import { findCases, standard } from '../runner/matrix.js';

test('naga accepts the WGSL of every case', async () => {
  const folder = join(root, '.cache/naga');
  mkdirSync(folder, { recursive: true });
  const files = [];
  for (const path of findCases([join(root, 'e2e/cases')])) {
    const { source, flags = [] } = JSON.parse(readFileSync(path, 'utf8'));
    const ir = readFileSync(await irFor(join(dirname(path), source), flags, standard));
    for (const [index, { code }] of compileWgsl(ir).kernels.entries()) {
      files.push(join(folder, `${source}.${index}.wgsl`));
      writeFileSync(files.at(-1), code);
    }
  }
  const command = ['run', '--quiet', '--locked', '--example', 'validate-wgsl', '--', ...files];
  assert.equal(execFileSync('cargo', command, { cwd: root, encoding: 'utf8' }), `${files.length} accepted\n`);
});
