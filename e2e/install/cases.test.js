import '../support/dawn.js';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { root } from '../../scripts/support/shell.js';
import { compare } from '../runner/compare.js';
import { findCases } from '../runner/matrix.js';
import { buildHost } from '../runner/run.js';
import { open } from '../runner/targets/vulkan.js';
import { importFrom, installTarball } from './install.js';

const project = installTarball(['@yowasp/clang', 'webgpu']);
const { compile } = await importFrom(project, 'kernport');
const { clang } = await importFrom(project, 'kernport/clang');
const { connect } = await importFrom(project, 'kernport/webgpu');

buildHost('vulkan');
const device = await connect();
after(() => device.destroy());

for (const path of findCases(['apps', 'control', 'workitem'].map((area) => join(root, 'e2e/cases', area)))) {
  test(`${basename(path)} passes from the installed package`, { timeout: 120_000 }, async (t) => {
    // A driver that hangs must not hold up the other cases.
    const vulkan = open();
    t.after(vulkan.close);
    const job = JSON.parse(readFileSync(path, 'utf8'));
    const source = readFileSync(join(dirname(path), job.source));
    const ir = await clang(source, { filename: job.source, flags: job.flags });
    assert.deepEqual(compare(job, await device.runJob(ir, job)), []);
    assert.deepEqual(compare(job, await vulkan.runCompiled(compile(ir), job)), []);
  });
}
