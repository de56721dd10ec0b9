import type { WgslArgument, WgslKernel } from '../index.js';
import type { Backend, Storage } from './backend.js';
import { type BufferContents, DeviceBuffer } from './buffer.js';
import { extent, formatCodes } from './formats.js';
import { DeviceImage } from './image.js';
import { DeviceMemory } from './memory.js';
import { type Sampler, samplerFault, samplerMask } from './sampler.js';
import { asBytes, bytesOf, encode, fits } from './scalars.js';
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

/** @internal A checked argument. A null pointer has none of the optional fields. */
export interface Argument {
  parameter: WgslArgument;
  /** For the uniform block. */
  bytes?: Uint8Array;
  /** Of local memory. */
  localBytes?: number;
  /** The bytes of a buffer or an image. */
  span?: { storage: Storage; start: number; end: number };
  image?: DeviceImage;
  /** The app's own, which only WebGPU takes. */
  gpuBuffer?: GPUBuffer;
  texture?: GPUTexture;
}

/** @internal */
export type Fail = (problem: string, kind?: ErrorConstructor) => never;

/** @internal Checks a launch's arguments against the kernel's parameters, and puts them in order. */
export function checkArguments(backend: Backend, kernel: WgslKernel, args: object): Argument[] {
  const values = inOrder(kernel.name, kernel.arguments, args);
  return kernel.arguments.map((parameter, index) =>
    check(backend, parameter, values[index], refusal(kernel, parameter)),
  );
}

/** @internal Throws an error that names the argument. */
export function refusal(kernel: WgslKernel, parameter: WgslArgument): Fail {
  return (problem, kind = TypeError) => {
    const type = parameter.typeName ? ` (${parameter.typeName})` : '';
    throw new kind(`Kernel \`${kernel.name}\`, argument \`${parameter.name}\`${type}: ${problem}.`);
  };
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

function check(backend: Backend, parameter: WgslArgument, value: unknown, fail: Fail): Argument {
  const expected = (what: string) => fail(`expected ${what}, but got ${describe(value)}`);
  const fault = value instanceof DeviceMemory && value.faultIn(backend);
  if (fault) fail(`it ${fault}`);

  switch (parameter.kind) {
    case 'buffer':
      if (value instanceof DeviceBuffer) {
        const [given, wanted] = [value.elements.structType?.size, parameter.structType?.size];
        if (given && wanted && given !== wanted)
          fail(`its structs have ${wanted} bytes, but the buffer's ${given}`);
        const start = value.byteLength === 0 ? 0 : value.grid.start;
        return { parameter, span: { storage: value.storage, start, end: start + value.byteLength } };
      }
      if (value === null) return { parameter };
      if (has<GPUBuffer>(value, 'mapAsync')) return { parameter, gpuBuffer: value };
      return expected('a buffer from device.buffer(), a GPUBuffer or null');
    case 'local': {
      if (!has<{ local: number }>(value, 'local') || !(Number.isInteger(value.local) && value.local >= 0)) {
        return expected('a size of local memory, as { local: bytes }');
      }
      return { parameter, localBytes: value.local };
    }
    case 'sampler': {
      if (!has<{ sampler: Sampler }>(value, 'sampler')) {
        return expected('{ sampler: { normalized, addressing, filter } }');
      }
      const fault = samplerFault(value.sampler ?? {});
      if (fault) fail(`\`${fault[0]}\` must be ${fault[1]}`);
      return { parameter, bytes: bytesOf(Uint32Array.of(samplerMask(value.sampler))) };
    }
    case 'image':
      if (value instanceof DeviceImage) return imageArgument(parameter, value, fail);
      if (has<GPUTexture>(value, 'createView')) return { parameter, texture: value };
      return expected('an image from device.image() or a GPUTexture');
    case 'value':
      return { parameter, bytes: valueBytes(parameter, value, fail) ?? expected(valueForms(parameter)) };
  }
}

/** @internal */
export function imageArgument(parameter: WgslArgument, image: DeviceImage, fail: Fail): Argument {
  const kind = parameter.image?.kind ?? image.kind;
  if (kind !== image.kind) fail(`expected a ${kind} image, but got a ${image.kind} one`);
  const { order, channelType } = formatCodes(image);
  const bytes = bytesOf(Uint32Array.of(...extent(image), image.bytesPerRow, order, channelType));
  const { storage } = image;
  return { parameter, bytes, image, span: { storage, start: 0, end: storage.size } };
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
