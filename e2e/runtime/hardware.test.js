// What a device has is used, what it lacks is listed, and a host that says nothing meets nothing new.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compile, compileWgsl, optionsFromFlags } from 'kernport';
import { offers } from '../../dist/webgpu/hardware.js';
import { device, irOf } from './support.js';

const ir = irOf(`
  #pragma OPENCL EXTENSION cl_khr_fp16 : enable
  kernel void fused(global float *x) { x[0] = fma(x[1], x[2], x[3]); }
  kernel void halves(global half *x) { x[0] = x[1] * x[2]; }
  kernel void math(global float *x) { x[0] = exp(x[1]) + sin(x[2]) + round(x[3]) + native_log(x[4]); }
  kernel void sum(global float *x) { x[0] = sub_group_reduce_add(x[get_local_id(0)]); }`);

const kernelOf = (name, options) => compileWgsl(ir, options).kernels.find((kernel) => kernel.name === name);

test('with no options, no kernel needs a feature, and each lists what it pays for', () => {
  const { kernels, warnings } = compileWgsl(ir);
  for (const { code, features } of kernels) {
    assert.deepEqual(features, []);
    assert.doesNotMatch(code, /^(enable|requires) |pack2x16float/m);
  }
  assert.deepEqual(kernelOf('fused').emulated, ['fma, in integers']);
  assert.deepEqual(kernelOf('math').emulated, ["exp, sin, in software for OpenCL's accuracy"]);
  assert.deepEqual(kernelOf('sum').emulated, ['subgroups, in local memory']);
  assert.match(warnings[0].message, /`fused` calls `fma`.*`mad`.*`-cl-mad-enable`.*`hardwareFma`/);
});

test('each option takes its emulation away', () => {
  const all = { hardwareFma: true, device: { subgroupSizes: [4, 64], float16: true } };
  const summary = (name) => [kernelOf(name, all).emulated, kernelOf(name, all).features];
  assert.deepEqual(summary('fused'), [[], []]);
  assert.deepEqual(summary('halves'), [[], ['shader-f16']]);
  assert.deepEqual(summary('sum'), [[], ['subgroups']]);
  const packed = kernelOf('halves', { device: { exactHalfPacking: true } });
  assert.match(packed.code, /pack2x16float\(vec2f\(unpack2x16float/);
  assert.deepEqual(packed.features, []);
});

test("clspv's flags, and clang's, let fma be the hardware's", () => {
  const warns = (source, flags) => compile(source, optionsFromFlags(flags)).warnings.length > 0;
  assert.ok(warns(ir, ['-use-native-builtins=exp,fmax,']));
  assert.ok(!warns(ir, ['-use-native-builtins=exp,fma,']));
  assert.ok(!warns(ir, ['-spv-khr-fma=16,32']));
  const allowed = irOf('kernel void k(global float *x) { x[0] = fma(x[1], x[2], x[3]); }', '-cl-mad-enable');
  assert.ok(!warns(allowed, []));
});

test("the runtime takes the device's subgroups", async () => {
  const sum = (await device.program(ir)).kernels.find(({ name }) => name === 'sum');
  assert.deepEqual(sum.features, device.gpuDevice.features.has('subgroups') ? ['subgroups'] : []);
});

test('precompiled code runs only on a device that offers all it needs', () => {
  const own = { hardwareFma: true, device: { subgroupSizes: [32, 64], exactHalfPacking: false } };
  assert.ok(offers(own, {}));
  assert.ok(offers(own, { hardwareFma: true, device: { subgroupSizes: [32, 128] } }));
  assert.ok(!offers(own, { device: { subgroupSizes: [64, 128] } }));
  assert.ok(!offers(own, { device: { exactHalfPacking: true } }));
  assert.ok(!offers({ device: {} }, { hardwareFma: true }));
  assert.ok(!offers({ device: {} }, { device: { subgroupSizes: [4, 128] } }));
});
