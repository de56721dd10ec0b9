// A worker of the CPU device. The build makes one text of this and all that it imports.

import { copyRows, type Extent, hasGaps, type Layout, packed } from '../../webgpu/box.js';
import { volume } from '../../webgpu/range.js';
import type { Answer, Command, Request } from './commands.js';
import { forgetKernel, runGroups, unwatch, watch } from './run.js';

const pageSize = 1 << 16;
let memory = new WebAssembly.Memory({ initial: 0 });

const parent = (globalThis.process?.getBuiltinModule?.('node:worker_threads').parentPort ??
  globalThis) as unknown as MessagePort;

parent.addEventListener('message', ({ data: { command, top } }: MessageEvent<Request>) => {
  try {
    growTo(top);
    const result = carryOut(command, new Uint8Array(memory.buffer));
    parent.postMessage({ result } satisfies Answer, result instanceof Uint8Array ? [result.buffer] : []);
  } catch (error) {
    const isOurs = error instanceof RangeError;
    parent.postMessage({
      error: isOurs ? error : new Error(`The CPU device failed: ${error}`),
    } satisfies Answer);
  }
});

function growTo(bytes: number): void {
  if (bytes <= memory.buffer.byteLength) return;
  // Another thread may have grown it, which this one learns by growing it too.
  const missing = Math.ceil(bytes / pageSize) - memory.grow(0);
  try {
    if (missing > 0) memory.grow(missing);
  } catch (cause) {
    throw new RangeError(`The CPU device needs ${bytes} bytes of memory, which it cannot get here.`, {
      cause,
    });
  }
}

function carryOut(command: Command, bytes: Uint8Array): unknown {
  switch (command.kind) {
    case 'start':
      memory = command.memory ?? memory;
      return;
    case 'write':
      return copyRows(command.bytes, packed(command.extent), bytes, command.to, command.extent);
    case 'read':
      return gather(bytes, command.from, command.extent);
    case 'fill':
      return fill(bytes, command.pattern, command.to, command.extent);
    case 'copy':
      return copy(bytes, command.from, command.to, command.extent);
    case 'run':
      return runGroups(memory, command);
    case 'watch':
      return watch(command.region);
    case 'unwatch':
      return unwatch();
    case 'forget':
      return forgetKernel(command.id);
  }
}

function gather(bytes: Uint8Array, from: Layout, extent: Extent): Uint8Array {
  const rows = new Uint8Array(volume(extent));
  copyRows(bytes, from, rows, packed(extent), extent);
  return rows;
}

/** The two boxes may overlap. */
function copy(bytes: Uint8Array, from: Layout, to: Layout, extent: Extent): void {
  if (hasGaps(from, extent) || hasGaps(to, extent)) {
    copyRows(gather(bytes, from, extent), packed(extent), bytes, to, extent);
  } else {
    bytes.copyWithin(to.offset, from.offset, from.offset + volume(extent));
  }
}

/** Fills the first row by doubling what it has, and copies that to the others. */
function fill(bytes: Uint8Array, pattern: Uint8Array, to: Layout, extent: Extent): void {
  if (volume(extent) === 0) return;
  const [width, height, depth] = extent;
  const row = bytes.subarray(to.offset, to.offset + width);
  row.set(pattern);
  for (let done = pattern.length; done < width; done *= 2) row.copyWithin(done, 0, done);
  for (let index = 1; index < height * depth; index++) {
    bytes.set(row, to.offset + (index % height) * to.rowPitch + Math.floor(index / height) * to.slicePitch);
  }
}
