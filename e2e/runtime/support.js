import '../support/dawn.js';
import { execFileSync } from 'node:child_process';
import { after } from 'node:test';
import { connect } from 'kernport/webgpu';

export const device = await connect();
after(() => device.destroy());

export function irOf(input, ...more) {
  const flags = '--target=spir -O2 -cl-std=CL2.0 -cl-kernel-arg-info -emit-llvm -S -x cl - -o -';
  return execFileSync('clang-22', [...flags.split(' '), ...more], { input, encoding: 'utf8' });
}

export const saxpy = irOf(`
  kernel void saxpy(global float *y, global const float *x, float a, int n) {
    int i = get_global_id(0);
    if (i < n) y[i] += a * x[i];
  }`);

export async function contents(memory) {
  return [...(await memory.read())];
}
