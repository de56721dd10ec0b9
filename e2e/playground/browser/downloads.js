import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { awkwardIr, awkwardJob, awkwardResults } from '../../support/names.js';
import { storesIr, storesJob } from './kernels.js';
import { runProject } from './npm-project.js';
import { visit } from './site.js';

test('the downloads are a valid module, and a project that runs', async (t) => {
  const site = await visit(t, { start: 'reduction' });
  await site.ran();
  execFileSync('spirv-val', ['--target-env', 'vulkan1.1', '-'], {
    input: await site.download('SPIR-V module'),
  });
  assert.match(String(await site.download('WGSL of sum')), /workgroupBarrier/);
  assert.equal(JSON.parse(await site.download('Descriptor map')).descriptorMap.kernels[0].name, 'sum');

  const zip = await site.download('Project for npm');
  const { dependencies } = JSON.parse(Buffer.from(unzipSync(zip)['package.json']));
  assert.deepEqual(Object.keys(dependencies), ['kernport', 'webgpu', '@yowasp/clang']);
  assert.match(runProject(t, zip), /total: Uint32Array\(1\) \[ 2147450880 \]/);
});

test('any name stays a name, in the form, the results and the downloads', async (t) => {
  const site = await visit(t);
  const launches = awkwardJob.launches.filter(({ kernel }) =>
    ['__proto__', '</script>', '../x'].includes(kernel),
  );
  const job = { ...awkwardJob, launches, source: '../elsewhere.ll' };
  await site.drop({
    '..k?.ll': awkwardIr,
    '_.K_.ll.h': '1',
    '?.k?.ll.h': '2',
    'job.json': JSON.stringify(job),
  });
  await site.run();
  const { buffers } = await site.results();
  assert.deepEqual(Object.keys(buffers), Object.keys(awkwardResults));
  for (const { kernel } of launches) assert.deepEqual(buffers[kernel], awkwardResults[kernel]);
  assert.match(String(await site.download('WGSL of </script>')), /@compute/);
  const files = unzipSync(await site.download('Project for npm'));
  assert.deepEqual(
    Object.keys(files).filter((path) => path.includes('/')),
    ['kernels/_.k_.ll', 'kernels/_.K_.ll.h', 'kernels/2-_.k_.ll.h'],
  );
  assert.equal(JSON.parse(Buffer.from(files['job.json'])).source, 'kernels/_.k_.ll');
});

test('on a phone, CSV keeps a name as text, and a broken kernel leaves a clear error and no downloads', async (t) => {
  const site = await visit(t, { viewport: { width: 380, height: 700 } });
  const job = storesJob.replaceAll('"out"', '"=1+1"');
  await site.drop({ [`${'long_'.repeat(16)}name.ll`]: storesIr(1), 'job.json': job });
  await site.run();
  assert.equal(String(await site.download('=1+1 as CSV')), `"'=1+1"\r\n101\r\n`);

  await site.paste('define spir_kernel void @"😀"() { rat void }');
  await site.pane('Source').getByText('Did not compile').waitFor();
  await site.button('Download').click();
  const enabled = site.page.locator(':popover-open button:enabled');
  assert.deepEqual(await enabled.allTextContents(), ['Project for npm']);

  const message = await site.page.getByText('`rat` is not an instruction').boundingBox();
  assert.ok(message.width > 200, `the file's name leaves the error ${message.width} pixels`);
  assert.equal(await site.page.locator('.cm-lintRange-error').innerText(), 'rat');
});
