import type { ImageType, WgslArgument, WgslKernel } from '../index.js';
import { type BufferContents, DeviceBuffer } from './buffer.js';
import { type Context, roundUp, Usage } from './context.js';
import { extent, formatCodes, textureFormat } from './formats.js';
import { DeviceImage } from './image.js';
import { DeviceMemory } from './memory.js';
import { TextureUsage, textureRowAlignment } from './pictures.js';
import { type Sampler, samplerFault, samplerMask } from './sampler.js';
import { asBytes, bytesOf, encode, fits } from './scalars.js';
import { widestElement } from './storage.js';
import { encodeStructs, noFields } from './structs.js';

/** What a launch passes for one parameter. */
export type ArgumentValue =
  // A global or constant pointer.
  | DeviceBuffer<BufferContents>
  | GPUBuffer
  | null
  // A local pointer, with its size in bytes.
  | { local: number }
  // A scalar, a vector, or the bytes of any value.
  | number
  | bigint
  | readonly (number | bigint)[]
  | ArrayBufferView
  | ArrayBufferLike
  // A struct, by field.
  | object
  | DeviceImage
  | GPUTexture
  | { sampler: Sampler };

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

/** @internal Checks a launch's arguments against the kernel's parameters, and puts them in order. */
export function bindArguments(context: Context, kernel: WgslKernel, args: object): Bound[] {
  const values = inOrder(kernel.name, kernel.arguments, args);
  return kernel.arguments.map((parameter, index) => {
    const fail = (problem: string, kind = TypeError): never => {
      const type = parameter.typeName ? ` (${parameter.typeName})` : '';
      throw new kind(`Kernel \`${kernel.name}\`, argument \`${parameter.name}\`${type}: ${problem}.`);
    };
    const bound = bind(context, parameter, values[index], fail);
    const { memory } = bound;
    const binding = kernel.bindings.find(({ binding }) => binding === parameter.binding);
    if (!memory || binding?.kind !== 'argument') return bound;
    const size = memory.paddedEnd - memory.start;
    const most = Math.min(context.limits.maxStorageBufferBindingSize, kernel.maxBufferSize);
    if (size > most) fail(`it has ${size} bytes, but at most ${most} can be bound`, RangeError);
    // A sub-buffer's binding may start before it.
    if (memory.paddedEnd < binding.elementSize || memory.paddedEnd % 4) {
      fail(`the GPUBuffer has ${size} bytes, but needs a multiple of 4, and at least ${binding.elementSize}`);
    }
    return bound;
  });
}

/** Takes a list, or an object by name, and gives one value for each parameter. */
export function inOrder(kernel: string, parameters: readonly { name: string }[], args: object): unknown[] {
  const fail = (problem: string): never => {
    const names = parameters.map(({ name }) => name).join(', ');
    throw new TypeError(
      `Kernel \`${kernel}\` takes ${parameters.length} arguments (${names}), but ${problem}.`,
    );
  };
  if (Array.isArray(args)) return args.length === parameters.length ? args : fail(`got ${args.length}`);
  const unknown = Object.keys(args).find((key) => !parameters.some(({ name }) => name === key));
  if (unknown !== undefined) fail(`none is named \`${unknown}\``);
  return parameters.map(({ name }, index) => {
    if (parameters.findIndex((other) => other.name === name) < index)
      fail(`two are named \`${name}\`: give a list`);
    return Object.hasOwn(args, name) ? Reflect.get(args, name) : fail(`\`${name}\` is missing`);
  });
}

type Fail = (problem: string) => never;

function bind(context: Context, parameter: WgslArgument, value: unknown, fail: Fail): Bound {
  const expected = (what: string) => fail(`expected ${what}, but got ${describe(value)}`);
  const fault = value instanceof DeviceMemory && value.faultIn(context);
  if (fault) fail(`it ${fault}`);

  switch (parameter.kind) {
    case 'buffer':
      if (value instanceof DeviceBuffer) {
        const [given, wanted] = [value.elements.structType?.size, parameter.structType?.size];
        if (given && wanted && given !== wanted)
          fail(`its structs have ${wanted} bytes, but the buffer's ${given}`);
        return inMemory(parameter, value, value.byteLength);
      }
      if (value === null) return { parameter, key: 'null' };
      if (!has<GPUBuffer>(value, 'mapAsync'))
        return expected('a buffer from device.buffer(), a GPUBuffer or null');
      if (!(value.usage & Usage.storage)) fail('the GPUBuffer needs STORAGE usage');
      context.order.share();
      return {
        parameter,
        memory: { buffer: value, start: 0, end: value.size, paddedEnd: value.size },
        key: undefined,
      };
    case 'local': {
      if (!has<{ local: number }>(value, 'local') || !(Number.isInteger(value.local) && value.local >= 0)) {
        return expected('a size of local memory, as { local: bytes }');
      }
      const length = Math.max(1, Math.ceil(value.local / Math.max(parameter.size, 1)));
      return { parameter, length, key: String(length) };
    }
    case 'sampler': {
      if (!has<{ sampler: Sampler }>(value, 'sampler')) {
        return expected('{ sampler: { normalized, addressing, filter } }');
      }
      const fault = samplerFault(value.sampler ?? {});
      if (fault) fail(`\`${fault[0]}\` must be ${fault[1]}`);
      return { parameter, bytes: bytesOf(Uint32Array.of(samplerMask(value.sampler))), key: '' };
    }
    case 'image': {
      const texture = has<GPUTexture>(value, 'createView') ? value : undefined;
      const image = texture ? standIn(context, texture, parameter, fail) : value;
      if (!(image instanceof DeviceImage)) return expected('an image from device.image() or a GPUTexture');
      const kind = parameter.image?.kind ?? image.kind;
      if (kind !== image.kind) fail(`expected a ${kind} image, but got a ${image.kind} one`);
      const { order, channelType } = formatCodes(image);
      const bytes = bytesOf(Uint32Array.of(...extent(image), image.bytesPerRow, order, channelType));
      return {
        ...inMemory(parameter, image, image.storage.size),
        bytes,
        image,
        texture,
        key: texture ? undefined : image.storage.key,
      };
    }
    case 'value':
      return {
        parameter,
        bytes: valueBytes(parameter, value, fail) ?? expected(valueForms(parameter)),
        key: '',
      };
  }
}

function inMemory(
  parameter: WgslArgument,
  { storage, grid }: DeviceMemory<unknown>,
  byteLength: number,
): Bound {
  const start = byteLength === 0 ? 0 : grid.start;
  const end = start + byteLength;
  const paddedEnd = Math.min(storage.size, roundUp(Math.max(end, start + widestElement), 16));
  const key = storage.key && `${storage.key} ${start} ${end}`;
  return { parameter, memory: { buffer: storage.buffer, start, end, paddedEnd }, key };
}

function valueBytes(parameter: WgslArgument, value: unknown, fail: Fail): Uint8Array | undefined {
  const { dataType, structType, size } = parameter;
  const bytes = asBytes(value);
  if (bytes) {
    const padded = dataType?.lanes === 3 ? (size / 3) * 4 : size;
    if (bytes.length !== size && bytes.length !== padded)
      fail(`expected ${size} bytes, but got ${bytes.length}`);
    // The launch may have to wait, and the caller reuse its array.
    return bytes.slice(0, size);
  }
  if (structType && typeof value === 'object' && !(value instanceof DeviceMemory)) {
    return encodeStructs(structType, [value], (_, problem) => fail(problem));
  }
  const lanes: unknown[] = Array.isArray(value) ? value : [value];
  if (!dataType || lanes.some((lane) => typeof lane !== 'number' && typeof lane !== 'bigint'))
    return undefined;
  const { scalar, lanes: count } = dataType;
  if (lanes.length !== count && !(count === 3 && lanes.length === 4)) return undefined;
  const checked = lanes.map((lane) => (fits(scalar, lane) ? lane : fail(`${lane} does not fit ${scalar}`)));
  return bytesOf(encode(scalar, checked)).subarray(0, size);
}

function valueForms({ dataType, structType, size }: WgslArgument): string {
  if (structType) return `an object with its fields, or a typed array of ${size} bytes`;
  if (!dataType) return `a typed array of ${size} bytes (${noFields})`;
  return dataType.lanes === 1 ? 'a number' : `a list of ${dataType.lanes} numbers`;
}

const standIns = new WeakMap<GPUTexture, Map<ImageType['kind'], DeviceImage>>();

/** The image that a texture is copied to and from around a launch. */
function standIn(context: Context, texture: GPUTexture, parameter: WgslArgument, fail: Fail): DeviceImage {
  const format = textureFormat(texture.format) ?? fail(`OpenCL has no image format like ${texture.format}`);
  if (texture.sampleCount > 1) fail('a multisampled GPUTexture cannot be copied');
  if (!(texture.usage & TextureUsage.copySource)) fail('the GPUTexture needs COPY_SRC usage');
  if (parameter.written && !(texture.usage & TextureUsage.copyDestination)) {
    fail('the kernel writes to the GPUTexture, which needs COPY_DST usage');
  }
  context.order.share();
  const { dimension, width, height, depthOrArrayLayers: depth } = texture;
  const layered = dimension === '2d' && (depth > 1 || parameter.image?.kind === '2d_array');
  const kind = layered ? '2d_array' : dimension;
  const size = [width, height, depth].slice(0, layered ? 3 : Number.parseInt(dimension, 10));

  const images = standIns.get(texture) ?? new Map();
  const image = images.get(kind) ?? new DeviceImage(context, { kind, size, ...format }, textureRowAlignment);
  standIns.set(texture, images.set(kind, image));
  return image;
}

/** Tells types apart by a member, since WebGPU's classes are not globals in Node. */
export function has<T>(value: unknown, member: keyof T): value is T {
  return typeof value === 'object' && value !== null && member in value;
}

function describe(value: unknown): string {
  if (value instanceof DeviceBuffer) return 'a buffer';
  if (value instanceof DeviceImage) return 'an image';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (ArrayBuffer.isView(value)) return `${value.byteLength} bytes in a ${value.constructor.name}`;
  if (has(value, 'local' as never)) return 'local memory';
  if (value === null || value === undefined) return String(value);
  return typeof value === 'object' ? 'another object' : `a ${typeof value}`;
}
