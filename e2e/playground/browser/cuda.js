// CUDA that a user pastes. It needs clang, so it shares a page that has it.

import assert from 'node:assert/strict';
import { runProject } from './npm-project.js';

const kernel = `struct Row { float *values; int n; };
__global__ void mirror(Row row, float *out) {
  extern __shared__ float tile[];
  tile[threadIdx.x] = row.values[blockIdx.x * blockDim.x + threadIdx.x] + row.n;
  __syncthreads();
  out[blockIdx.x * blockDim.x + threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x];
}`;

const program = `#include <stdio.h>
__global__ void square(int *x) { x[threadIdx.x] *= x[threadIdx.x]; }
int main(int argc, char **argv) {
  int *x;
  cudaMallocManaged(&x, 4);
  if (scanf("%d", x) != 1) for (;;) puts("again");
  square<<<1, argc>>>(x);
  cudaDeviceSynchronize();
  printf("<b>%d</b>\\n", *x);
  fputs("saved", fopen("out.txt", "w"));
  return argc - 1;
}`;

export async function cuda(t, site) {
  const { page } = site;

  await t.test('a pasted CUDA kernel gets a form, and Check finds too little shared memory', async () => {
    await site.button('New').click();
    await site.paste(kernel);
    await site.run();
    await site.shows(1024 + 255, 1024 + 254);
    await site.type('Dynamic shared memory, in bytes', '1020');
    assert.match(String(await site.check()), /^out-of-bounds.*kernel\.cu:4:/s);
  });

  await t.test('a kernel that WebGPU refuses runs on the CPU', async () => {
    const device = page.getByLabel('Device', { exact: true });
    await site.paste('__global__ void add(unsigned long long *sum) { atomicAdd(sum, 1ull << 32); }');
    await page.locator('.problems .error').getByText('they are on the CPU').waitFor();
    await device.selectOption('cpu');
    await site.run();
    await site.shows(2 ** 42);
    assert.equal(await page.locator('.problems .error').count(), 0);
    await device.selectOption('gpu');
  });

  await t.test('a pasted program runs in a console, and can be stopped', async () => {
    await site.paste(program);
    await site.button('Run').click();
    await page.getByText('Earlier output is dropped').waitFor();
    await site.button('Stop the run').click();
    assert.match(await site.printed(), /again\s+The run was stopped/);
    await site.pane('Compiler').getByText('fn square').waitFor();

    await site.tab('Input');
    await site.paste('12', site.field('Standard input'));
    await site.run();
    assert.equal(await site.printed(), '<b>144</b>\n');
    assert.equal(String(await site.download('out.txt')), 'saved');
    assert.equal(runProject(t, await site.download('Project for npm')), '<b>144</b>\n');
  });

  await t.test("Check finds the bugs of a program's kernels", async () => {
    await site.tab('Program');
    await site.type('Arguments of the program', 'second');
    assert.match(String(await site.check()), /^out-of-bounds.*kernel\.cu:2:/s);
    await site.pane('Result').getByText('exit status 1').waitFor();
  });
}
