// What a new user does with kernels of their own. These need clang, so they share a page that has it.

import assert from 'node:assert/strict';
import { scaleIr } from './kernels.js';
import { runProject } from './npm-project.js';

const fill = (type, value) => `kernel void fill(global ${type} *y) { y[get_global_id(0)] = ${value}; }`;

export async function ownKernels(t, site) {
  const { page } = site;
  const files = async (item) => {
    await site.button('Files').click();
    await site.button(item).click();
  };

  await t.test('a pasted clspv command line reaches both compilers', async () => {
    await site.drop({
      'fill.cl': fill('float', 'one * N + __OPENCL_C_VERSION__').replace('*y', '*y, float one'),
    });
    await site.type('Kernport flags', '$ clspv fill.cl -D N=777 -cl-std=CL2.0 -pod-ubo -o fill.spv');
    await site.run();
    await site.shows(977);
    await site.tab('Descriptors');
    await page.getByRole('cell', { name: 'pod_ubo' }).waitFor();
  });

  await t.test("a buffer's type follows its parameter's, also after a reload of the draft", async () => {
    await site.type('Size n', '8');
    await site.paste(fill('int', 32));
    await site.run();
    await site.shows(32);
    const draft = await page.getByLabel('Example or draft').inputValue();
    await site.pick('example:printf');
    await site.pick(draft);
    await site.run();
    assert.deepEqual((await site.results()).buffers.y, Array(8).fill(32));
  });

  await t.test('headers are found by their last name, here and in the downloaded project', async () => {
    await site.paste(`#include "inc/util.h"\n#include <util.h>\n${fill('int', 'value() + N')}`);
    await site.button('Files').click();
    await site.choose(
      'Add files',
      'util.h',
      '#pragma once\r\nint value(void) { return 5; }\r\n',
      'text/plain',
    );
    await page.getByRole('tab', { name: 'util.h' }).waitFor();
    await site.run();
    await site.shows(782);
    assert.match(runProject(t, await site.download('Project for npm')), /y: Int32Array\(8\) \[\s+782,/);
  });

  await t.test(
    'files are made, renamed, made the main one and removed, and each keeps its Undo',
    async () => {
      await files('New file');
      await site.answer('second.h');
      await site.paste(fill('int', 6));
      await site.tab('fill.cl');
      await site.editor.press('ControlOrMeta+Z');
      await site.editor.getByText('32', { exact: true }).waitFor();

      await site.tab('second.h');
      await files('Rename this file');
      await site.answer('util.h');
      await page.getByRole('dialog').getByText('There is a file called util.h already').waitFor();
      await site.answer('six.cl');
      await files('Make this the main file');
      await site.run();
      await site.shows(6);
      await site.tab('util.h');
      await files('Remove this file');
      assert.deepEqual(await site.pane('Source').getByRole('tab').allTextContents(), ['six.cl', 'fill.cl']);
    },
  );

  await t.test('the language follows a paste, and can be chosen', async () => {
    await site.drop({ 'k.ll': scaleIr });
    await site.paste(
      '__kernel __attribute__((reqd_work_group_size(8, 1, 1))) void k(__global int *y) { *y = 4; }',
    );
    await page.getByRole('tab', { name: 'k.cl' }).waitFor();
    await page.getByLabel('Language').selectOption('LLVM IR');
    await site.pane('Source').getByText('Did not compile').waitFor();
    await page.getByLabel('Language').selectOption('OpenCL C');
    await site.run();
    await site.shows(4);
  });

  await t.test('structs have fields, as arguments, in loaded tables and in results', async () => {
    const source = (fields) => `typedef struct { ${fields} } Settings;
      typedef struct { char tag; float3 place; long id; } Body;
      kernel void move(global Body *bodies, Settings settings) {
        int i = get_global_id(0);
        if (i < settings.count) bodies[i].place.xy += settings.by * settings.times[1];
      }`;
    await site.drop({ 'move.cl': source('int count; float2 by; short times[2];') });
    await site.type('settings.by', '0.5, 10');
    await site.type('settings.times', '0, 3');
    await site.tab('Data');
    await site.choose(
      'File for bodies',
      'bodies.csv',
      'tag,x,y,z,id\n-1,1,2,3,9007199254740993\n7,4,5,6,8\n',
    );
    await site.button('Load').click();
    await site.paste(source('double extra; short times[2]; float2 by; int count;'));
    await site.run();
    await site.shows(-1, 2.5, 32, 3, '9007199254740993');
    assert.equal(
      String(await site.download('bodies as CSV')),
      'tag,place[0],place[1],place[2],id\r\n-1,2.5,32,3,9007199254740993\r\n7,5.5,35,6,8\r\n',
    );
    await site.tab('Launches');
    assert.equal(await site.field('settings.count').inputValue(), 'n');
  });

  await t.test('Needs lists a kernel that was refused', async () => {
    await site.paste(`#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
      kernel void wide(global long *y) { atom_inc(y); }\n${fill('int', 1)}`);
    await site.tab('Needs');
    await site.pane('Compiler').getByText('wide, for WebGPU').waitFor();
    assert.doesNotMatch(await site.pane('Compiler').innerText(), /all that these kernels/);
  });

  await t.test(
    'a photo keeps its size and colours through two launches over float4, and in a PNG',
    async () => {
      await site.drop({
        'filter.cl': `kernel void flip(global const float4 *photo, global float4 *middle) {
        size_t i = get_global_id(0);
        middle[i] = photo[i].zyxw;
      }
      kernel void dim(global const float4 *middle, global float4 *last) {
        size_t i = get_global_id(0);
        float4 colour = middle[i];
        last[i] = colour * (float4)(1, 0.5f, 1, 1);
      }`,
      });
      await site.button('Add a launch').click();
      await site.tab('Data');
      const photo = await page.evaluate(async () => {
        const context = new OffscreenCanvas(300, 40).getContext('2d');
        context.fillStyle = 'rgb(10 100 200)';
        context.fillRect(0, 0, 300, 40);
        return (await context.canvas.convertToBlob()).bytes();
      });
      await site.choose('File for photo', 'photo.png', photo, 'image/png');
      await site.notice('width is 300 and height is 40');
      await site.run();
      await page.getByRole('img', { name: 'last, 300 by 40 pixels' }).waitFor();
      const png = await site.download('last as PNG');
      assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [300, 40]);
      assert.deepEqual(await site.coloursIn(png, [0.999, 0.99]), [[200, 50, 10]]);
    },
  );

  await t.test('pointing at a line marks the WGSL statement that it was folded into', async () => {
    await site.tab('WGSL');
    await page.getByLabel('Kernel to inspect').selectOption('dim');
    await site.editor.locator('.cm-line', { hasText: 'float4 colour' }).hover();
    await site
      .pane('Compiler')
      .locator('.linked', { hasText: /last\[.*middle\[/ })
      .waitFor();
  });
}
