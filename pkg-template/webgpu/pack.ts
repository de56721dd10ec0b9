import type { WgslKernel } from '../index.js';
import type { Bound } from './arguments.js';
import { type Context, checkLimit, roundUp, storageUsage, Usage } from './context.js';

/** Arguments copied side by side into one buffer, for a device with too few bindings. */
export interface Pack {
  buffer: GPUBuffer;
  /** Where each argument's buffer starts, in bytes. */
  starts: Map<GPUBuffer, number>;
  /** Records the copies of what the kernel may have written back to their own buffers. */
  unpack(): void;
}

/** Records the copies into the pack, if the kernel has packed arguments. */
export function pack(
  context: Context,
  encoder: GPUCommandEncoder,
  kernel: WgslKernel,
  args: readonly Bound[],
): Pack | undefined {
  if (!kernel.arguments.some(({ bufferOffset }) => bufferOffset !== undefined)) return undefined;
  const starts = new Map<GPUBuffer, number>();
  const written = new Set<GPUBuffer>();
  let total = 0;
  for (const [index, parameter] of kernel.arguments.entries()) {
    const buffer = args[index]?.buffer;
    if (parameter.bufferOffset === undefined || !buffer) continue;
    if (
      !(buffer.usage & Usage.copySource) ||
      (parameter.written && !(buffer.usage & Usage.copyDestination))
    ) {
      throw new TypeError(
        `Kernel \`${kernel.name}\` has more buffers than the device can bind, so argument ` +
          `\`${parameter.name}\` is copied: its GPUBuffer needs COPY_SRC and COPY_DST usage.`,
      );
    }
    if (parameter.written) written.add(buffer);
    if (starts.has(buffer)) continue;
    starts.set(buffer, total);
    total += roundUp(buffer.size, 16);
  }
  const subject = `Kernel \`${kernel.name}\` has more buffers than the device can bind. Those that share one have`;
  checkLimit(
    subject,
    total,
    'bytes',
    Math.min(context.limits.maxStorageBufferBindingSize, kernel.maxBufferSize),
  );

  const packed = context.reusableBuffer('pack', total, storageUsage);
  for (const [buffer, start] of starts) encoder.copyBufferToBuffer(buffer, 0, packed, start, buffer.size);
  const unpack = () => {
    for (const [buffer, start] of starts) {
      if (written.has(buffer)) encoder.copyBufferToBuffer(packed, start, buffer, 0, buffer.size);
    }
  };
  return { buffer: packed, starts, unpack };
}
