// Fills in the start of a thread's frame, which `crate/src/targets/cpu/frame.rs` describes.

import { roundUp } from '../webgpu/limits.js';
import { launchValue, type Region } from '../webgpu/range.js';
import { alignment } from './heap.js';
import type { Code, Launch } from './launch.js';
import type { CpuStorage } from './storage.js';

/** Where an object is. That of a local argument, or of an array of the kernel's own, counts from the frame. */
export interface Span {
  address: number;
  size: number;
  isInFrame?: boolean;
  /** Unused bytes follow it then, so a write that only ends outside can be made, as on a GPU. */
  endsStorage?: boolean;
}

export interface FramePlan {
  /** By object. */
  spans: Span[];
  /** With the local arguments, which follow the kernel's own arrays. */
  size: number;
}

export function planFrame(launch: Launch, code: Code, printf: Span): FramePlan {
  let size = roundUp(code.frameSize, alignment);
  const spans = code.objects.map(({ place }): Span => {
    switch (place.kind) {
      case 'null':
        return { address: 0, size: 0 };
      case 'argument':
        return windowOf(launch, place.ordinal);
      case 'localArgument': {
        const span = { address: size, size: launch.args[place.ordinal]?.localBytes ?? 0, isInFrame: true };
        size += roundUp(span.size, alignment);
        return span;
      }
      case 'variables':
        return { address: launch.variables?.address ?? 0, size: launch.variables?.size ?? 0 };
      case 'printf':
        return printf;
      case 'table':
        return { address: (code.tableStorage?.address ?? 0) + place.offset, size: place.size };
      default:
        return { address: place.offset, size: place.size, isInFrame: true };
    }
  });
  return { spans, size };
}

/** All that comes before the group's own memory, for the frame at this address. */
export function frameHeader(launch: Launch, code: Code, region: Region, { spans }: FramePlan, frame: number) {
  const { kernel, uniformOffset } = code;
  const uniformSize = kernel.bindings.find((binding) => binding.kind === 'uniform')?.size ?? 0;
  const bytes = new Uint8Array(uniformOffset + uniformSize);
  const words = new Uint32Array(bytes.buffer);
  for (const [index, { entry }] of code.objects.entries()) {
    const { address, size, isInFrame, endsStorage } = spans[index] as Span;
    words.set([isInFrame ? frame + address : address, size, endsStorage ? 0 : -1], entry / 4);
  }
  for (const { ordinal, offset, bufferOffset } of kernel.arguments) {
    const value = launch.args[ordinal]?.bytes;
    if (offset !== undefined && value) bytes.set(value, uniformOffset + offset);
    if (bufferOffset === undefined) continue;
    words[(uniformOffset + bufferOffset) / 4] =
      spanOf(launch, ordinal).address - windowOf(launch, ordinal).address;
  }
  for (const { kind, offset } of kernel.launchValues) {
    words.set(launchValue(kind, launch.range, region), (uniformOffset + offset) / 4);
  }
  return bytes;
}

function spanOf({ args }: Launch, ordinal: number): Span {
  const { storage, start = 0, end = 0 } = args[ordinal]?.span ?? {};
  return {
    address: ((storage as CpuStorage | undefined)?.address ?? 0) + start,
    size: end - start,
    endsStorage: end === storage?.size,
  };
}

/** An argument, with those that the variant has made one object with it. */
function windowOf(launch: Launch, ordinal: number): Span {
  const members = launch.variant.packed?.find((set) => set.includes(ordinal)) ?? [ordinal];
  const spans = members.map((member) => spanOf(launch, member));
  const address = Math.min(...spans.map((span) => span.address));
  const size = Math.max(...spans.map((span) => span.address + span.size)) - address;
  return { address, size, endsStorage: spans.some((span) => span.endsStorage) };
}
