import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scaleIr, storesIr, storesJob } from './kernels.js';
import { visit } from './site.js';

test('on the CPU, Stop or the next run ends an endless kernel, and the choice of device is kept', async (t) => {
  const site = await visit(t);
  const spins = storesIr(1).replace(
    'ret void',
    `br label %spin
    spin:
      store volatile i32 %sum, ptr addrspace(1) %out
      %again = icmp eq i32 %extra, 0
      br i1 %again, label %spin, label %end
    end:
      ret void`,
  );
  await site.drop({ 'spins.ll': spins, 'job.json': storesJob });
  await site.run();
  await site.page.getByLabel('Device', { exact: true }).selectOption('cpu');
  await site.pane('Result').getByText('CPU time').waitFor();

  await site.type('extra', '0');
  await site.button('Stop the run').waitFor();
  await site.type('extra', '7');
  await site.shows(8);

  await site.type('extra', '0');
  await site.button('Stop the run').waitFor();
  const [spinning] = site.page.workers().slice(-1);
  await Promise.all([spinning.waitForEvent('close'), site.button('Stop the run').click()]);
  await site.type('extra', '8');
  await site.page.reload();
  await site.run();
  await site.shows(9);
  await site.pane('Result').getByText('CPU time').waitFor();
});

test('Check says when sizes do not fit, until they do', async (t) => {
  const site = await visit(t);
  await site.drop({ 'scale.ll': scaleIr });
  await site.tab('Data');
  await site.type('length of x', '1000');
  await site.tab('Launches');
  assert.match(String(await site.check()), /^out-of-bounds.*`x\[1000\]`.*24 times.*scale\.ll:10:/s);
  await site.pane('Job').getByText('scale goes outside x').waitFor();
  await site.type('Size n', '1000');
  await site.pane('Result').getByText('Check found no bug').waitFor();
  assert.equal(await site.editor.locator('.faulty').count(), 0);
});

test('a lost device is replaced', async (t) => {
  const prepare = () => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (options) {
      globalThis.device = await requestDevice.call(this, options);
      return globalThis.device;
    };
  };
  const site = await visit(t, { start: 'julia', prepare });
  await site.ran();
  await site.page.evaluate(() => globalThis.device.destroy());
  await site.page.getByText('started again on a new one').waitFor();
  await site.ran();
  const [corner, middle] = await site.colours([0.05, 0.1], [0.5, 0.5]);
  assert.ok(middle[0] > corner[0] + 50, `${corner} is too like ${middle}`);
});

test('a run that does not end shows as running, can be stopped, and blocks no later one', async (t) => {
  // A real endless loop would hold a core until the browser ends, so the queue only plays at one.
  const prepare = () => {
    const { onSubmittedWorkDone } = GPUQueue.prototype;
    GPUQueue.prototype.onSubmittedWorkDone = function () {
      this.isStuck ||= globalThis.hangs;
      return this.isStuck ? new Promise(() => {}) : onSubmittedWorkDone.call(this);
    };
  };
  const site = await visit(t, { prepare });
  await site.drop({ 'store.ll': storesIr(1), 'job.json': storesJob });
  await site.run();
  await site.page.evaluate(() => Object.assign(globalThis, { hangs: true }).hangs);
  await site.button('Run').click();
  await site.pane('Result').locator('.outdated .values').waitFor();
  await site.button('Stop the run').waitFor();
  await site.page.evaluate(() => delete globalThis.hangs);
  await site.button('Stop the run').click();
  await site.pane('Result').getByText('The run was stopped').waitFor();
  await site.run();
  await site.shows(101);
});

test('a slider leaves a paused simulation where it is, and Reset starts it again', async (t) => {
  const site = await visit(t);
  const adds = storesIr(0).replace(
    '%sum = add i32 %extra, 0',
    '%old = load i32, ptr addrspace(1) %out\n%sum = add i32 %extra, %old',
  );
  await site.drop({
    'adds.ll': adds,
    'job.json': JSON.stringify({ ...JSON.parse(storesJob), animation: {} }),
  });
  await site.run();
  await site
    .pane('Result')
    .getByText(/frame ([3-9]|\d\d)/)
    .waitFor();
  await site.button('Pause').click();

  // Each change draws the one frame after the pause, from the sum of all those before.
  const sums = [];
  for (const extra of [1, 2, 3]) {
    await site.page.getByLabel('Slider of extra').fill(String(extra));
    await site.ran();
    sums.push((await site.results()).buffers.out[0] - extra);
  }
  assert.ok(sums[0] >= 400 && sums[0] % 100 === 0, `the sum is ${sums[0]}`);
  assert.deepEqual(sums, Array(3).fill(sums[0]));
  await site.button('Reset').click();
  await site.shows(3);
});
