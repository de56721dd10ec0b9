import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { scaleIr, storesIr, storesJob } from './kernels.js';
import { visit } from './site.js';

test('dropped bitcode and a job run, and the form and the JSON are one job', async (t) => {
  const site = await visit(t);
  await site.drop({
    'store.bc': execFileSync('llvm-as-22', { input: storesIr(5) }),
    'job.json': `\uFEFF${storesJob}\r\n`,
  });
  await site.run();
  await site.shows(105);

  await site.page.getByRole('textbox', { name: 'extra' }).fill('30');
  await site.shows(35);
  await site.tab('JSON');
  const json = site.page.getByRole('textbox', { name: "The job's JSON" });
  assert.match(await json.innerText(), /"i32": \[30\]/);
  await site.paste(storesJob.replace('"length":1', '"data":[0,"x"]'), json);
  await site.pane('Job').getByText('`buffers.out.data[1]` must be a number').waitFor();
  await site.paste(storesJob, json);
  await site.tab('Data');
  await site.page.getByLabel('Contents').selectOption('typed');
  await site.field('Values of out').fill('1, 2 -3');
  await site.shows(105, 2, -3);
});

test("a script's function and reduction are launches of the form", async (t) => {
  const site = await visit(t);
  const script = `
    static int amount;
    void setStep(int by) { amount = by; }
    #pragma rs reduce(count) accumulator(add) combiner(join)
    static void add(int *sum, uchar in) { *sum += amount; }
    static void join(int *sum, const int *other) { *sum += *other; }`;
  await site.drop({ 'count.rs': script });
  await site.run();
  await site.button('Add a launch').click();
  await site.run();
  await site.shows(640 * 400);
  await site.type('by', '3');
  await site.shows(3 * 640 * 400);
});

test('the form of a new kernel', async (t) => {
  const site = await visit(t);
  const { page } = site;
  const problem = (text) => site.pane('Job').getByRole('alert').filter({ hasText: text }).waitFor();
  await site.drop({ 'scale.ll': scaleIr });
  await site.run();
  await site.type('a', '3');
  await site.shows(0, 3, 6);

  await t.test(
    'text that is no number stays with its error, and nothing runs with a part of it',
    async () => {
      await site.field('a').fill('2');
      await site.shows(0, 2, 4);
      await site.field('a').press('End');
      await page.keyboard.type(',5');
      await page.keyboard.press('Tab');
      await problem('a: “2,5” is not a number');
      await site.shows(0, 3, 6);
      await site.button('Run').click();
      await site.notice('Nothing ran');
      assert.equal(await site.field('a').inputValue(), '2,5');
      await site.type('a', '2.5');
      await site.shows(0, 2.5, 5);
      assert.equal(await page.getByRole('status').innerText(), '');
    },
  );

  await t.test("errors name the form's field", async () => {
    for (const [name, text, message] of [
      ['n', '12.5', 'n: “12.5” is not a whole number'],
      ['Global size', '1,024', 'Global size: “1,024” may be one size or two'],
      ['Local size', '8, 8', 'The local size of launch 1 must be as long as the global size'],
    ]) {
      await site.type(name, text);
      await problem(message);
      await site.field(name).press('Escape');
    }
  });

  await t.test('the group size shows, and a global size can be given to the whole job', async () => {
    await site.type('Global size', '10');
    await site.type('Global size', '1000');
    await site.button('Set n instead').click();
    await page.locator('[aria-label="Local size"][placeholder="8"]').waitFor();
    await site.ran();
    assert.equal((await site.results()).buffers.y.length, 1000);
  });

  await t.test('a file that is ambiguous or wrong says where, and loads nothing', async () => {
    await site.tab('Data');
    for (const [text, message] of [
      ['1,,3\n', 'Line 1, column 2: The cell is empty'],
      ['', 'There are no numbers'],
      ['1,5\n2,25\n', 'Line 1: “1,5” may be one number or several'],
    ]) {
      await site.choose('File for x', 'x.csv', text);
      await page.getByRole('dialog').getByText(message).waitFor();
      assert.ok(await site.button('Load').isDisabled());
      if (!text.includes('25')) await site.button('Cancel').click();
    }
    await page.getByLabel('Separator').selectOption('none');
    await site.button('Load').click();
    await site.shows(3.75, 5.625);
  });

  await t.test('3,000 rows of a chosen column give 3,000 results', async () => {
    const rows = Array.from({ length: 3000 }, (_, row) => `${row};"(${row},50)"\r\n`);
    await site.choose('File for x', 'prices.csv', `\uFEFFid;price\r\n${rows.join('')}`);
    await page.getByRole('checkbox', { name: 'id' }).uncheck();
    await page.getByRole('cell', { name: '-2999.5' }).waitFor();
    await site.button('Load').click();
    await site.notice('Now n is 3,000');
    await site.shows(-1.25, -3.75);
    const lines = String(await site.download('y as CSV')).split('\r\n');
    assert.deepEqual(lines, ['y', ...rows.map((_, row) => String(-2.5 * (row + 0.5))), '']);
  });

  await t.test('values outlast a renamed parameter, and a visit to another kernel', async () => {
    await site.paste(scaleIr.replace(/%a\b/g, '%gain').replace(/%x\b/g, '%input'));
    await site.tab('Launches');
    assert.equal(await site.field('gain').inputValue(), '2.5');
    await page.getByLabel('Kernel', { exact: true }).selectOption('clear');
    await page.getByLabel('other', { exact: true }).waitFor();
    await page.getByLabel('Kernel', { exact: true }).selectOption('scale');
    await site.field('gain').waitFor();
    await site.run();
    await site.shows(-1.25, -3.75);
  });

  await t.test('a buffer that no launch uses can be removed, and brought back', async () => {
    await site.tab('Data');
    await site.button('Remove x').click();
    await site.notice('Launch 1 uses x');
    await site.button('Remove other').click();
    await site.button('Remove other').waitFor({ state: 'detached' });
    await site.button('Undo').click();
    await site.button('Remove other').waitFor();
  });
});
