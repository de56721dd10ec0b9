// The package is built without the compiler's own checks. The native command's debug build verifies its IR
// after each pass, and panics on overflow.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { native } from './command/hosts.js';
import { irFor } from './runner/ir.js';
import { findCases, ownFolders, standard } from './runner/matrix.js';
import { scratchFolder, spawn } from './support/process.js';

const flags = ['--wgsl=wgsl', '-enable-printf', '-global-offset', '-cl-arm-non-uniform-work-group-size'];

for (const opt of ['O0', 'O2']) {
  test(`every case at -${opt} keeps the IR valid through every pass, for both targets`, async () => {
    const cwd = scratchFolder();
    const failures = [];
    for (const path of findCases(ownFolders)) {
      const job = JSON.parse(readFileSync(path, 'utf8'));
      const ir = await irFor(join(dirname(path), job.source), job.flags ?? [], { ...standard, opt });
      const { status, stderr } = spawn(native, [ir, ...flags], { cwd });
      if (status !== 0) failures.push(`${path}: ${stderr.slice(0, 500)}`);
    }
    assert.deepEqual(failures, []);
  });
}
