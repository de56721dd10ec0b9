// Copies and fills of boxes of bytes. WebGPU's own commands move whole words in one run, and only between two
// buffers. A small shader does the rest.

import { type Extent, hasGaps, type Layout, packed, span } from './box.js';
import type { Context } from './context.js';
import { roundUp } from './limits.js';
import { volume } from './range.js';
import { bytesOf } from './scalars.js';

/** @internal A box's place on the device. */
export interface Side extends Layout {
  buffer: GPUBuffer;
  /** For a source, the bytes after which a row repeats. */
  period?: number;
}

/** @internal The two boxes may overlap. */
export function recordCopy(
  context: Context,
  encoder: GPUCommandEncoder,
  from: Side,
  to: Side,
  extent: Extent,
) {
  const bytes = volume(extent);
  if (bytes === 0) return;
  if (from.buffer === to.buffer) {
    const between = { buffer: context.temporaryBuffer(bytes), ...packed(extent) };
    recordCopy(context, encoder, from, between, extent);
    recordCopy(context, encoder, between, to, extent);
  } else if (isWords(from, extent) && isWords(to, extent)) {
    encoder.copyBufferToBuffer(from.buffer, from.offset, to.buffer, to.offset, bytes);
  } else {
    dispatch(context, encoder, from, to, extent);
  }
}

/** @internal Repeats the pattern along each row. */
export function recordFill(
  context: Context,
  encoder: GPUCommandEncoder,
  pattern: Uint8Array,
  to: Side,
  extent: Extent,
): void {
  if (volume(extent) === 0) return;
  if (isWords(to, extent) && pattern.every((byte) => byte === 0)) {
    encoder.clearBuffer(to.buffer, to.offset, volume(extent));
    return;
  }
  const buffer = context.temporaryBuffer(pattern.length, pattern);
  dispatch(
    context,
    encoder,
    { buffer, offset: 0, rowPitch: 0, slicePitch: 0, period: pattern.length },
    to,
    extent,
  );
}

/** @internal Whether the box is one run of whole words. */
export function isWords(layout: Layout, extent: Extent): boolean {
  return layout.offset % 4 === 0 && volume(extent) % 4 === 0 && !hasGaps(layout, extent);
}

/** The shader counts bytes in 32 bits. */
const maxWindow = 1 << 30;
const groupSize = 64;

function dispatch(context: Context, encoder: GPUCommandEncoder, from: Side, to: Side, extent: Extent): void {
  const { device, limits } = context;
  const [source, target] = [from, to].map(({ buffer, period, ...layout }) => {
    const offset = layout.offset - (layout.offset % limits.minStorageBufferOffsetAlignment);
    return { buffer, offset, size: roundUp(layout.offset + (period ?? span(layout, extent)), 4) - offset };
  }) as [Required<GPUBufferBinding>, Required<GPUBufferBinding>];
  const most = Math.min(limits.maxStorageBufferBindingSize, maxWindow);
  if (Math.max(from.period ? 0 : source.size, target.size) > most) {
    for (const half of halves(from, to, extent)) dispatch(context, encoder, ...half);
    return;
  }

  // A row that starts within a word touches one word more.
  const wordsPerRow = Math.ceil((extent[0] + 3) / 4);
  const numbers = Uint32Array.of(
    ...[from.offset - source.offset, from.rowPitch, from.slicePitch, from.period ?? extent[0]],
    ...[to.offset - target.offset, to.rowPitch, to.slicePitch, wordsPerRow],
    ...[...extent, 0],
  );
  const uniform = { buffer: context.temporaryBuffer(numbers.byteLength, bytesOf(numbers)) };
  const pipeline = pipelineOn(device);
  const entries = [uniform, source, target].map((resource, binding) => ({ binding, resource }));
  const groups = Math.ceil((wordsPerRow * extent[1] * extent[2]) / groupSize);
  const rowsOfGroups = Math.ceil(groups / limits.maxComputeWorkgroupsPerDimension);
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(Math.ceil(groups / rowsOfGroups), rowsOfGroups);
  pass.end();
}

/** Cuts a box that is too large for one binding across its outermost dimension. */
function halves(from: Side, to: Side, extent: Extent): [Side, Side, Extent][] {
  const axis = extent.findLastIndex((length) => length > 1);
  const length = extent[axis] ?? 0;
  const step = axis === 0 ? (from.period ?? 1) : 1;
  const first = Math.floor(length / step / 2) * step;
  if (first === 0) throw new RangeError('The pattern is larger than the device can bind.');
  const advanced = (side: Side) => {
    const pitch = side.period ? 0 : ([1, side.rowPitch, side.slicePitch][axis] ?? 0);
    return { ...side, offset: side.offset + first * pitch };
  };
  return [
    [from, to, extent.with(axis, first) as Extent],
    [advanced(from), advanced(to), extent.with(axis, length - first) as Extent],
  ];
}

const pipelines = new WeakMap<GPUDevice, GPUComputePipeline>();

function pipelineOn(device: GPUDevice): GPUComputePipeline {
  let pipeline = pipelines.get(device);
  if (!pipeline) {
    const module = device.createShaderModule({ label: 'copy', code });
    pipeline = device.createComputePipeline({ layout: 'auto', compute: { module } });
    pipelines.set(device, pipeline);
  }
  return pipeline;
}

/** Each invocation writes one word of one row. Two rows may share a word, so parts of words are atomic. */
const code = `
  struct Copy { source: vec3u, period: u32, place: vec3u, wordsPerRow: u32, extent: vec3u }
  @group(0) @binding(0) var<uniform> copy: Copy;
  @group(0) @binding(1) var<storage> input: array<u32>;
  @group(0) @binding(2) var<storage, read_write> output: array<atomic<u32>>;

  @compute @workgroup_size(${groupSize})
  fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    let index = id.y * groups.x * ${groupSize} + id.x;
    let row = index / copy.wordsPerRow;
    let steps = vec3u(1, row % copy.extent.y, row / copy.extent.y);
    if (steps.z >= copy.extent.z) { return; }
    let start = dot(copy.place, steps);
    let word = start / 4 + index % copy.wordsPerRow;
    var bits = 0u;
    var mask = 0u;
    for (var byte = 0u; byte < 4; byte++) {
      let x = word * 4 + byte - start;
      if (x < copy.extent.x) {
        let at = dot(copy.source, steps) + x % copy.period;
        bits |= ((input[at / 4] >> (at % 4 * 8)) & 255) << (byte * 8);
        mask |= 255u << (byte * 8);
      }
    }
    if (mask == ~0u) {
      atomicStore(&output[word], bits);
    } else if (mask != 0) {
      atomicAnd(&output[word], ~mask);
      atomicOr(&output[word], bits);
    }
  }`;
