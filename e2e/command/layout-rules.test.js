// Rules of clspv's layout that none of the recorded maps shows. The rows are worked out from those rules.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scratchFolder, succeed } from '../support/process.js';
import { native } from './hosts.js';

const field = (row, key) => new RegExp(`,${key},([^,]+)`).exec(row)?.[1];

/** The rows of arguments and launch values. */
function rows(source, ...flags) {
  const cwd = scratchFolder({ 'k.cl': source });
  const csv = succeed(native, ['k.cl', ...flags, '-o', 'k.spv', '--descriptor-map=-'], { cwd });
  succeed('spirv-val', ['--target-env', 'vulkan1.0', 'k.spv'], { cwd });
  return csv.split('\n').filter((row) => /^(pushconstant|kernel),/.test(row));
}

/** Each row as `name: its kind and place`. */
function layout(source, ...flags) {
  const describe = (row) =>
    row.startsWith('pushconstant')
      ? `${field(row, 'name')}: +${field(row, 'offset')}`
      : `${field(row, 'arg')}: ${field(row, 'argKind')} ${field(row, 'binding') ?? '-'} +${field(row, 'offset')}`;
  return rows(source, ...flags).map(describe);
}

test('get_global_id alone brings the global offset beside the region offset', () => {
  const source = 'kernel void k(global int *o, int a) { o[get_global_id(0)] = a; }';
  assert.deepEqual(layout(source, '-cl-std=CL2.0', '-global-offset'), [
    'global_offset: +0',
    'region_offset: +16',
    'o: buffer 0 +0',
    'a: pod_pushconstant - +32',
  ]);
});

test('pushed arguments start at their own alignment after the launch values', () => {
  const source = 'kernel void k(global float *o, float8 a) { o[get_global_id(0)] = a.s7; }';
  assert.equal(layout(source, '-cl-std=CL2.0').at(-1), 'a: pod_pushconstant - +32');
});

test("only a kernel's own push constant block uses up a binding", () => {
  const source = `
    kernel void first(global int *o, int a) { o[get_global_id(0)] = a; }
    kernel void second(local int *x, local int *y, global int *p) { *p = *x + *y; }`;
  assert.equal(layout(source).at(-3), 'p: buffer 2 +0');
  assert.equal(layout(source, '-cl-std=CL2.0').at(-3), 'p: buffer 1 +0');
});

test("a block that nothing reads has no rows, unless it is the module's", () => {
  const source = 'kernel void k(global int *o, int a) { o[get_global_id(0)] = 1; }';
  assert.deepEqual(layout(source), ['o: buffer 0 +0']);
  assert.deepEqual(layout(source, '-pod-ubo'), ['o: buffer 0 +0']);
  assert.equal(layout(source, '-cl-std=CL2.0').at(-1), 'a: pod_pushconstant - +16');
});

test('a struct in a uniform buffer starts at a multiple of 16, except in std430', () => {
  const source = `
    typedef struct { int x, y; } Pair;
    kernel void k(global int *o, int a, Pair pair) { *o = a + pair.y; }`;
  assert.equal(layout(source, '-pod-ubo').at(-1), 'pair: pod_ubo 1 +16');
  assert.equal(layout(source, '-pod-ubo', '-std430-ubo-layout').at(-1), 'pair: pod_ubo 1 +4');
});

test('a struct that std140 cannot hold goes to a storage buffer', () => {
  const source = `
    typedef struct { int count; float weights[40]; } Filter;
    kernel void k(global float *o, Filter filter) { *o = filter.weights[filter.count]; }`;
  assert.equal(layout(source).at(-1), 'filter: pod 1 +0');
  assert.equal(layout(source, '-std430-ubo-layout').at(-1), 'filter: pod_ubo 1 +0');
});

test('local arguments come last where there is no cluster of plain data', () => {
  const source = 'kernel void k(local int *l, int a, global int *o) { *o = *l + a; }';
  const names = (...args) => rows(...args).map((row) => field(row, 'arg'));
  assert.deepEqual(names(source), ['l', 'o', 'a']);
  assert.deepEqual(names(source, '-cluster-pod-kernel-args=0'), ['a', 'o', 'l']);
  assert.deepEqual(names('kernel void k(local int *l, global int *o) { *o = *l; }'), ['o', 'l']);
});
