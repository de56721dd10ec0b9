import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { compile } from 'kernport';
import { root } from '../../scripts/support/shell.js';
import { irFor } from '../runner/ir.js';
import { findCases, standard } from '../runner/matrix.js';

for (const changes of [{ clang: '22' }, { clang: '14', debug: true }]) {
  test(`text and bitcode from clang ${changes.clang} give the same SPIR-V`, async () => {
    for (const path of findCases([join(root, 'e2e/cases')])) {
      const { source, flags = [] } = JSON.parse(readFileSync(path, 'utf8'));
      const spirv = async (bitcode) => {
        const ir = await irFor(join(dirname(path), source), flags, { ...standard, ...changes, bitcode });
        return compile(readFileSync(ir)).spirv;
      };
      assert.deepEqual(await spirv(true), await spirv(false), path);
    }
  });
}
