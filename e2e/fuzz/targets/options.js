// The options of `compile` and `compileWgsl`.

import assert from 'node:assert/strict';
import { CompileError, compile, compileWgsl, optionsFromFlags } from 'kernport';
import { mutator } from '../mutate.js';

const ir = `target triple = "spir"
%opencl.image2d_ro_t = type opaque
declare spir_func i32 @_Z15get_image_width14ocl_image2d_ro(%opencl.image2d_ro_t addrspace(1)*)
define spir_kernel void @k(i32 addrspace(1)* %a, i8 addrspace(1)* %b, i32 addrspace(3)* %tile, i8 %n,
    %opencl.image2d_ro_t addrspace(1)* %image, i32 addrspace(2)* %unused) {
  %width = call spir_func i32 @_Z15get_image_width14ocl_image2d_ro(%opencl.image2d_ro_t addrspace(1)* %image)
  store i32 %width, i32 addrspace(1)* %a
  store i32 %width, i32 addrspace(3)* %tile
  store i8 %n, i8 addrspace(1)* %b
  ret void
}`;
const imageFormats = [{ ordinal: 4, format: { order: 0x10b5, channelType: 0x10d2 } }];
const seeds = [
  [compile, optionsFromFlags([])],
  [compile, optionsFromFlags(['-pod-ubo', '-constant-args-ubo'])],
  [compileWgsl, { fastMath: true, trace: false, variant: { kernel: 'k', aliased: [[0, 1]], imageFormats } }],
  [
    compileWgsl,
    { doublesAsFloats: true, variant: { packed: [[0, 4]], null: [1], flatGroups: true, oneDispatch: true } },
  ],
];
const cycle = {};
cycle.features = cycle;
const notJson = [
  undefined,
  NaN,
  Infinity,
  1n,
  Symbol(),
  () => {},
  new Map(),
  new Date(0),
  Uint8Array.of(1),
  cycle,
];
const mutate = mutator(
  seeds.map(([, options]) => options),
  notJson,
);

export const clear = /^(The options must be an object|Option `|Unknown option `|Refused: )/;

export function make(random) {
  const [action, options] = random.pick(seeds);
  return { action, options: mutate(random, options) };
}

export function run({ action, options }) {
  try {
    const { spirv, kernels } = action(ir, options);
    assert.ok((spirv ?? kernels).length > 0);
  } catch (error) {
    throw error instanceof CompileError ? new Error(`Refused: ${error.message}`) : error;
  }
}
