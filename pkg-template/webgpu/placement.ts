// Decides how a launch's buffers reach the kernel. Most get a binding each. The rest, in the order of their cost:
//
// - WebGPU refuses a buffer that is written through one binding and used through another. So arguments in one
//   buffer share a binding, and the kernel is told where each starts, in units of 16 bytes.
// - A binding must start at a multiple of about 256 bytes. A sub-buffer that does not is told its start too.
// - One that does not start at a multiple of 16 is copied to a stand-in, and back.
// - With more buffers than bindings, the smallest are copied side by side into one, the pack, and back.

import { packingUnit } from '../generated/facts.js';
import type { WgslKernel } from '../index.js';
import type { Bound, BoundMemory } from './bindings.js';
import { packed } from './box.js';
import { type Context, storageUsage, Usage } from './context.js';
import { checkLimit, roundUp } from './limits.js';
import { widestElement } from './storage.js';
import { recordCopy } from './transfer.js';

/** @internal Part of a buffer, and the arguments that lie in it. */
export interface Window {
  buffer: GPUBuffer;
  offset: number;
  size: number;
  members: Member[];
}

type Member = Bound & { memory: BoundMemory };

/** @internal */
export interface Placement {
  /** Each is one binding. */
  windows: Window[];
  /** What is copied before the launch, and back after it if the kernel writes there. */
  moves: Move[];
}

interface Move {
  from: BoundMemory;
  to: BoundMemory;
  isWritten: boolean;
}

/** @internal */
export function place(context: Context, kernel: WgslKernel, args: readonly Bound[]): Placement {
  const { limits } = context;
  const moves: Move[] = [];
  const members = args.filter((it): it is Member => it.memory !== undefined && isUsed(it));
  const hasRoom = kernel.bindings.length <= limits.maxStorageBuffersPerShaderStage;
  const sets: Member[][] = [];
  for (const set of byBuffer(withStandIns(context, kernel, members, moves))) {
    if (hasRoom && set.length > 1 && !set.some(caresForAliases)) sets.push(...set.map((member) => [member]));
    else sets.push(set);
  }
  const all = sets.map((set) => windowOn(set, limits.minStorageBufferOffsetAlignment));
  const excess = hasRoom ? [] : excessWindows(kernel, all, limits);
  const pack = excess.length > 0 ? packTogether(context, kernel, excess, moves) : undefined;
  const windows = pack ? [...all.filter((window) => !excess.includes(window)), pack] : all;

  for (const window of windows.filter(needsOffsets)) {
    const names = window.members.map(({ parameter }) => `\`${parameter.name}\``).join(', ');
    const subject =
      window === pack
        ? `Kernel \`${kernel.name}\` has more buffers than the device can bind. Those that share one have`
        : `Kernel \`${kernel.name}\`: the part of one buffer that holds ${names} has`;
    checkLimit(
      subject,
      window.size,
      'bytes',
      Math.min(limits.maxStorageBufferBindingSize, kernel.maxBufferSize),
    );
  }
  return { windows, moves };
}

/** @internal Whether it matters to the kernel what it gets for this parameter. */
export function isUsed({ parameter }: Bound): boolean {
  return parameter.binding !== undefined || parameter.compared;
}

/** @internal Whether the kernel must be told where the window's arguments start. */
export function needsOffsets({ offset, members }: Window): boolean {
  return members.some(({ memory }) => memory.start !== offset);
}

/** @internal Records the copies that come before the launch, or after it. */
export function recordMoves(context: Context, encoder: GPUCommandEncoder, moves: Move[], way: 'in' | 'out') {
  for (const { from, to } of way === 'in' ? moves : moves.filter((move) => move.isWritten).reverse()) {
    const extent: [number, 1, 1] = [from.end - from.start, 1, 1];
    const side = ({ buffer, start }: BoundMemory) => ({ buffer, ...packed(extent), offset: start });
    recordCopy(context, encoder, side(way === 'in' ? from : to), side(way === 'in' ? to : from), extent);
  }
}

function caresForAliases({ parameter }: Bound): boolean {
  return parameter.written || parameter.compared;
}

function byBuffer(members: Member[]): Iterable<Member[]> {
  const sets = new Map<GPUBuffer, Member[]>();
  for (const member of members) {
    const set = sets.get(member.memory.buffer);
    if (set) set.push(member);
    else sets.set(member.memory.buffer, [member]);
  }
  return sets.values();
}

function windowOn(members: Member[], alignment: number): Window {
  const start = members.reduce(
    (least, { memory }) => Math.min(least, memory.start),
    Number.POSITIVE_INFINITY,
  );
  const end = members.reduce((most, { memory }) => Math.max(most, memory.paddedEnd), 0);
  const offset = start - (start % alignment);
  return { buffer: (members[0] as Member).memory.buffer, offset, size: end - offset, members };
}

/** Arguments that overlap share a stand-in, which works if they are a whole number of units apart. */
function withStandIns(context: Context, kernel: WgslKernel, members: Member[], moves: Move[]): Member[] {
  const result = [...members];
  for (const [index, member] of members.entries()) {
    if (result[index] !== member || member.memory.start % packingUnit === 0) continue;
    const overlapping = overlapsOf(member, members);
    const set = overlapping.some(caresForAliases) ? overlapping : [member];
    const apart = set.find(({ memory }) => (memory.start - member.memory.start) % packingUnit);
    if (apart) {
      throw new RangeError(
        `Kernel \`${kernel.name}\`: arguments \`${member.parameter.name}\` and \`${apart.parameter.name}\` ` +
          `overlap, so they must start a multiple of ${packingUnit} bytes apart.`,
      );
    }
    const { offset: start, size } = windowOn(set, 1);
    const end = Math.max(...set.map(({ memory }) => memory.end));
    const buffer = context.reusableBuffer(`stand-in ${moves.length}`, size + widestElement, storageUsage);
    const moved = (memory: BoundMemory) => {
      const paddedEnd = roundUp(size + widestElement, packingUnit);
      return { buffer, start: memory.start - start, end: memory.end - start, paddedEnd };
    };
    const from = { ...member.memory, start, end };
    moves.push({ from, to: moved(from), isWritten: set.some(({ parameter }) => parameter.written) });
    for (const other of set) result[members.indexOf(other)] = { ...other, memory: moved(other.memory) };
  }
  return result;
}

/** The argument, those that overlap it, those that overlap them, and so on. */
function overlapsOf(first: Member, members: Member[]): Member[] {
  const found = new Set([first]);
  for (const { memory } of found) {
    for (const other of members) {
      const { buffer, start, end } = other.memory;
      if (buffer === memory.buffer && start < memory.end && memory.start < end) found.add(other);
    }
  }
  return [...found];
}

/** The windows that must share a binding for the rest to fit. They are copied, so take the smallest. */
function excessWindows(kernel: WgslKernel, windows: Window[], limits: GPUSupportedLimits): Window[] {
  const allowed = limits.maxStorageBuffersPerShaderStage;
  const bound = windows.filter(({ members }) => members.some((it) => it.parameter.binding !== undefined));
  const others = kernel.bindings.filter(({ kind }) => kind !== 'argument' && kind !== 'uniform').length;
  const excess = bound.length + others - allowed;
  if (excess <= 0) return [];
  checkLimit(`Kernel \`${kernel.name}\` needs`, others + 1, 'storage buffers', allowed);
  return bound.sort((a, b) => a.size - b.size).slice(0, excess + 1);
}

function packTogether(context: Context, kernel: WgslKernel, windows: Window[], moves: Move[]): Window {
  const size = windows.reduce((sum, window) => sum + roundUp(window.size, packingUnit), 0);
  // The caller refuses a pack that cannot be bound.
  const room = Math.min(size, context.limits.maxStorageBufferBindingSize);
  const pack: Window = {
    buffer: context.reusableBuffer('pack', room, storageUsage),
    offset: 0,
    size,
    members: [],
  };
  let position = 0;
  for (const { buffer, offset, size, members } of windows) {
    const isWritten = members.some(({ parameter }) => parameter.written);
    if (!(buffer.usage & Usage.copySource) || (isWritten && !(buffer.usage & Usage.copyDestination))) {
      throw new TypeError(
        `Kernel \`${kernel.name}\` has more buffers than the device can bind, so argument ` +
          `\`${members[0]?.parameter.name}\` is copied: its GPUBuffer needs COPY_SRC and COPY_DST usage.`,
      );
    }
    const shift = position - offset;
    const moved = ({ start, end, paddedEnd }: BoundMemory) => {
      return { buffer: pack.buffer, start: start + shift, end: end + shift, paddedEnd: paddedEnd + shift };
    };
    const from = { buffer, start: offset, end: offset + size, paddedEnd: offset + size };
    moves.push({ from, to: moved(from), isWritten });
    pack.members.push(...members.map((member) => ({ ...member, memory: moved(member.memory) })));
    position += roundUp(size, packingUnit);
  }
  return pack;
}
