// CUDA kernels on their own, as `clang()`, `compile` and a launch take them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compile, compileWgsl } from 'kernport';
import { clang } from 'kernport/clang';
import { devices } from './support.js';

const cuda = (source) => clang(source, { filename: 'k.cu' });

const ir = await cuda(`
  struct View { int length; float *rows[2]; };
  namespace ns {
    template <class T, bool flips> __global__ void copy(View view, T scale) {
      extern __shared__ float staged[];
      staged[threadIdx.x] = view.rows[0][threadIdx.x] * scale;
      __syncthreads();
      view.rows[1][threadIdx.x] = staged[flips ? view.length - 1 - threadIdx.x : threadIdx.x];
    }
    template __global__ void copy<unsigned, true>(View, unsigned);
  }
  __global__ void fill(int *out) { *out = 1; }
  __global__ void fill(float4 *out) { out->x = 1; }
  extern "C" __global__ void plain(char *out) { *out = 1; }
  int main() { try { fill<<<1, 1>>>((int *)0); } catch (...) {} }`);

test('a kernel is named as its source spells it, and an overload by its mangled name', () => {
  const names = ['ns::copy<unsigned int, true>', '_Z4fillPi', '_Z4fillP6float4', 'plain'];
  const { kernels } = compileWgsl(ir);
  for (const listed of [kernels, compile(ir).descriptorMap.kernels]) {
    assert.deepEqual(
      listed.map(({ name }) => name),
      names,
    );
    assert.deepEqual(
      listed[0].arguments.map(({ name }) => name),
      ['view', 'scale', 'view.rows.0', 'view.rows.1', '__shared__'],
    );
  }
  assert.deepEqual(kernels[2].arguments[0].dataType, { scalar: 'f32', lanes: 4 });
});

for (const [name, device] of Object.entries(devices)) {
  test(`a struct carries buffers to a kernel on ${name}, in a launch and in a job`, async () => {
    const program = await device.program(ir);
    const rows = [device.buffer(Float32Array.of(1, 2, 3)), device.buffer('f32', 3)];
    const launch = { global: [3], local: [3], shared: 12 };
    await program.launch('ns::copy<unsigned int,true>', {
      ...launch,
      args: { view: { length: 3, rows }, scale: 2 },
    });
    assert.deepEqual([...(await rows[1].read())], [6, 4, 2]);

    const view = { struct: { length: 3, rows: [{ buffer: 'a' }, { buffer: 'a' }] } };
    const { buffers } = await device.runJob(ir, {
      buffers: { a: { type: 'f32', data: [1, 2, 3] } },
      launches: [{ ...launch, kernel: program.kernels[0].mangledName, args: [view, { u32: [3] }] }],
    });
    assert.deepEqual([...buffers.a], [9, 6, 3]);
  });
}

test('what the compiler cannot do is refused by name, at its line', async () => {
  const bodies = [
    ['asm("mov.u32 %0, %%laneid;" : "=r"(*out));', /inline assembly, such as PTX/],
    ['*out = **(int **)out;', /pointer comes from an integer or from memory/],
    ['*out = clock64();', /clocks on the device/],
    ['*out = *new volatile int(*out);', /allocating memory on the device/],
    ['*out = rand();', /`rand` is not defined for the device/],
    ['atomicAdd((double *)out, 1.0);', /64-bit atomics are not supported on WebGPU.*CPU/],
  ];
  const kernels = bodies.map(([body], index) => `__global__ void k${index}(int *out) { ${body} }\n`);
  const { refused } = compileWgsl(await cuda(`${kernels.join('')}__global__ void fine() {}`));
  for (const [index, [, message]] of bodies.entries()) {
    const [diagnostic] = refused[index].diagnostics;
    assert.match(diagnostic.message, message);
    assert.deepEqual([diagnostic.source.file, diagnostic.source.line], ['k.cu', index + 1]);
  }
});

test('so is what the headers do not have', async () => {
  const lines = [
    ['texture<float> image;', 'textures and surfaces'],
    ['__global__ void read(cudaTextureObject_t image) {}', 'textures and surfaces'],
    ['void start() { cuInit(0); }', 'the driver API'],
    [
      '__global__ void child() {} __global__ void parent() { child<<<1, 1>>>(); }',
      'launches from the device',
    ],
    ['#include <thrust/sort.h>', 'Thrust'],
  ];
  const { diagnostics } = await cuda(lines.map(([line]) => line).join('\n')).catch((error) => error);
  for (const [index, [, name]] of lines.entries()) {
    const { message } = diagnostics.find(({ source }) => source?.line === index + 1);
    assert.ok(message.includes(`Kernport does not support ${name}`), message);
  }
});
