// A launch's arguments as WebGPU binds them. The app's own buffers and textures come in here.

import type { ImageType, WgslArgument, WgslKernel } from '../index.js';
import { type Argument, checkArguments, type Fail, imageArgument, refusal } from './arguments.js';
import { Usage } from './context.js';
import { textureFormat } from './formats.js';
import type { GpuBackend } from './gpu-backend.js';
import { DeviceImage } from './image.js';
import { roundUp } from './limits.js';
import { TextureUsage } from './pictures.js';
import { textureRowAlignment } from './pixels.js';
import { type GpuStorage, widestElement } from './storage.js';

/** @internal The bytes of a WebGPU buffer that an argument stands for. */
export interface BoundMemory {
  buffer: GPUBuffer;
  start: number;
  end: number;
  /** Where a binding of it ends, which is a little further: at a whole element of any type. */
  paddedEnd: number;
}

/** @internal A checked argument. A null pointer has none of the optional fields. */
export interface Bound {
  parameter: WgslArgument;
  /** For the uniform block. */
  bytes?: Uint8Array;
  /** In elements of local memory. */
  length?: number;
  memory?: BoundMemory;
  image?: DeviceImage;
  /** The texture that `image` stands in for. */
  texture?: GPUTexture;
  /** Tells all that WebGPU's validation can see of it. There is none for an object that the app holds. */
  key: string | undefined;
}

/** @internal */
export function bindArguments(backend: GpuBackend, kernel: WgslKernel, args: object): Bound[] {
  return checkArguments(backend, kernel, args).map((argument) => {
    const { parameter } = argument;
    const fail = refusal(kernel, parameter);
    const bound = bind(backend, argument, fail);
    const { memory } = bound;
    const binding = kernel.bindings.find(({ binding }) => binding === parameter.binding);
    if (!memory || binding?.kind !== 'argument') return bound;
    const size = memory.paddedEnd - memory.start;
    const most = Math.min(backend.context.limits.maxStorageBufferBindingSize, kernel.maxBufferSize);
    if (size > most) fail(`it has ${size} bytes, but at most ${most} can be bound`, RangeError);
    // A sub-buffer's binding may start before it.
    if (memory.paddedEnd < binding.elementSize || memory.paddedEnd % 4) {
      fail(`the GPUBuffer has ${size} bytes, but needs a multiple of 4, and at least ${binding.elementSize}`);
    }
    return bound;
  });
}

function bind(backend: GpuBackend, argument: Argument, fail: Fail): Bound {
  const { parameter, bytes, localBytes, span, image, gpuBuffer, texture } = argument;
  if (texture) {
    const copy = imageArgument(parameter, standIn(backend, texture, parameter, fail), fail);
    return { ...bind(backend, copy, fail), texture, key: undefined };
  }
  if (gpuBuffer) {
    if (!(gpuBuffer.usage & Usage.storage)) fail('the GPUBuffer needs STORAGE usage');
    backend.context.order.share();
    const { size } = gpuBuffer;
    return { parameter, memory: { buffer: gpuBuffer, start: 0, end: size, paddedEnd: size }, key: undefined };
  }
  if (localBytes !== undefined) {
    const length = Math.max(1, Math.ceil(localBytes / Math.max(parameter.size, 1)));
    return { parameter, length, key: String(length) };
  }
  if (!span) return { parameter, bytes, key: bytes ? '' : 'null' };
  const { start, end } = span;
  const { buffer, size, key } = span.storage as GpuStorage;
  const paddedEnd = Math.min(size, roundUp(Math.max(end, start + widestElement), 16));
  const memory = { buffer, start, end, paddedEnd };
  return { parameter, bytes, image, memory, key: key && `${key} ${start} ${end}` };
}

const standIns = new WeakMap<GPUTexture, Map<ImageType['kind'], DeviceImage>>();

/** The image that a texture is copied to and from around a launch. */
function standIn(backend: GpuBackend, texture: GPUTexture, parameter: WgslArgument, fail: Fail): DeviceImage {
  const format = textureFormat(texture.format) ?? fail(`OpenCL has no image format like ${texture.format}`);
  if (texture.sampleCount > 1) fail('a multisampled GPUTexture cannot be copied');
  if (!(texture.usage & TextureUsage.copySource)) fail('the GPUTexture needs COPY_SRC usage');
  if (parameter.written && !(texture.usage & TextureUsage.copyDestination)) {
    fail('the kernel writes to the GPUTexture, which needs COPY_DST usage');
  }
  backend.context.order.share();
  const { dimension, width, height, depthOrArrayLayers: depth } = texture;
  const layered = dimension === '2d' && (depth > 1 || parameter.image?.kind === '2d_array');
  const kind = layered ? '2d_array' : dimension;
  const size = [width, height, depth].slice(0, layered ? 3 : Number.parseInt(dimension, 10));

  const images = standIns.get(texture) ?? new Map();
  const image = images.get(kind) ?? new DeviceImage(backend, { kind, size, ...format }, textureRowAlignment);
  standIns.set(texture, images.set(kind, image));
  return image;
}
