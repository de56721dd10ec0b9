// Structs as plain objects. A vector or an array is a list, and a 64-bit integer reads as a BigInt.

import type { ScalarType, StructField, StructType, WgslArgument } from '../index.js';
import { arrayTypes, bytesOf, encode, fits, halfValue } from './scalars.js';

/** The layout of a struct whose objects are `T`. `program.struct` gives it. */
export interface Struct<T = Record<string, unknown>> extends StructType {
  /** Carries the type alone, and has no value. */
  readonly objectType?: T;
}

/** @internal Why a struct may have no layout, for the end of a message. */
export const noFields =
  'fields are known only from debug information, as from -g, and not for a struct with bit-fields';

/** @internal The name of a struct parameter's type: `Node` for `struct Node*`. */
export function structName({ typeName, structType }: WgslArgument): string | undefined {
  return structType && typeName?.replace(/^(struct|union|class) |\s*\*$/g, '');
}

/** @internal */
export function encodeStructs(
  type: StructType,
  values: readonly unknown[],
  fail: (index: number, problem: string) => never,
): Uint8Array {
  const codec = structCodec(type);
  const view = new DataView(new ArrayBuffer(values.length * type.size));
  for (const [index, value] of values.entries()) {
    try {
      codec.write(view, index * type.size, value);
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
      fail(index, `${error.path ? `\`${error.path.slice(1)}\`` : 'it'} ${error.message}`);
    }
  }
  return bytesOf(view);
}

/** @internal */
export function decodeStructs(type: StructType, bytes: ArrayBuffer): object[] {
  const codec = structCodec(type);
  const view = new DataView(bytes);
  const length = bytes.byteLength / type.size;
  return Array.from({ length }, (_, index) => codec.read(view, index * type.size) as object);
}

/** @internal The fields in runs that share bytes. Only the members of a union make a run of more than one. */
export function overlappingRuns({ fields }: StructType): StructField[][] {
  const runs: StructField[][] = [];
  let end = 0;
  for (const field of fields.toSorted((a, b) => a.offset - b.offset)) {
    if (field.offset < end) runs.at(-1)?.push(field);
    else runs.push([field]);
    end = Math.max(end, field.offset + fieldCodec(field).size);
  }
  return runs;
}

interface Codec {
  size: number;
  write(view: DataView, offset: number, value: unknown): void;
  read(view: DataView, offset: number): unknown;
}

/** The path grows as the error passes out through lists and structs. */
class Mismatch extends Error {
  path = '';
}

function writeMember(codec: Codec, view: DataView, offset: number, value: unknown, key: string | number) {
  try {
    codec.write(view, offset, value);
  } catch (error) {
    if (error instanceof Mismatch)
      error.path = (typeof key === 'number' ? `[${key}]` : `.${key}`) + error.path;
    throw error;
  }
}

type Member = StructField & { codec: Codec };
type Fields = Record<string, unknown>;

const codecs = new WeakMap<StructType, Codec>();

function structCodec(type: StructType): Codec {
  const known = codecs.get(type);
  if (known) return known;
  const withCodec = (field: StructField): Member => ({ ...field, codec: fieldCodec(field) });
  const members = type.fields.map(withCodec);
  const runs = overlappingRuns(type).map((run) => run.map(withCodec));
  const names = new Set(members.map(({ name }) => name));
  const codec: Codec = {
    size: type.size,
    write(view, start, value) {
      if (typeof value !== 'object' || value === null || Array.isArray(value)) {
        throw new Mismatch(`must be an object with the fields ${[...names].join(', ')}`);
      }
      const unknown = Object.keys(value).find((name) => !names.has(name));
      if (unknown !== undefined)
        throw new Mismatch(`has no field \`${unknown}\`, only ${[...names].join(', ')}`);
      for (const run of runs) writeRun(run, view, start, value as Fields);
    },
    read: (view, start) =>
      Object.fromEntries(members.map(({ name, offset, codec }) => [name, codec.read(view, start + offset)])),
  };
  codecs.set(type, codec);
  return codec;
}

/** Of a union, one member is enough. An object that was read has them all, and then they must agree. */
function writeRun(run: Member[], view: DataView, start: number, value: Fields): void {
  const given = run.filter(({ name }) => value[name] !== undefined);
  const spelled = (members: Member[], word: string) => members.map(({ name }) => `\`${name}\``).join(word);
  const [first, second] = given;
  if (!first) throw new Mismatch(`lacks ${spelled(run, ' or ')}`);
  writeMember(first.codec, view, start + first.offset, value[first.name], first.name);
  if (!second) return;

  // Values are compared, and not bytes, since a float does not keep the bits of a NaN.
  const isStored = ({ name, offset, codec }: Member) => {
    const alone = new DataView(new ArrayBuffer(codec.size));
    writeMember(codec, alone, 0, value[name], name);
    return areEqual(codec.read(alone, 0), codec.read(view, start + offset));
  };
  for (const member of given) {
    if (!isStored(member)) member.codec.write(view, start + member.offset, value[member.name]);
  }
  if (!given.every(isStored)) {
    throw new Mismatch(`has ${spelled(given, ' and ')}, which share their bytes but differ: give only one`);
  }
}

function areEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object') return Object.is(a, b);
  return Object.entries(a as Fields).every(([key, member]) => areEqual(member, (b as Fields)[key]));
}

function fieldCodec({ lengths = [], dataType, structType }: StructField): Codec {
  let element = structType ? structCodec(structType) : scalarCodec(dataType?.scalar ?? 'u8');
  const lanes = dataType?.lanes ?? 1;
  if (lanes > 1) element = listCodec(element, lanes, lanes === 3 ? 4 : lanes);
  return lengths.reduceRight((inner, length) => listCodec(inner, length), element);
}

/** Three lanes take the `room` of four. */
function listCodec(element: Codec, length: number, room = length): Codec {
  return {
    size: room * element.size,
    write(view, offset, value) {
      const list = (Array.isArray(value) || ArrayBuffer.isView(value) ? value : {}) as ArrayLike<unknown>;
      if (list.length !== length && list.length !== room) throw new Mismatch(`must be a list of ${length}`);
      for (let index = 0; index < list.length; index++) {
        writeMember(element, view, offset + index * element.size, list[index], index);
      }
    },
    read: (view, offset) =>
      Array.from({ length }, (_, index) => element.read(view, offset + index * element.size)),
  };
}

function scalarCodec(type: ScalarType): Codec {
  const cell = new arrayTypes[type](1);
  const bytes = bytesOf(cell);
  const takesNumbers = type !== 'f16' && type !== 'i64' && type !== 'u64';
  return {
    size: bytes.length,
    write(view, offset, given) {
      const value = typeof given === 'boolean' ? Number(given) : given;
      if (!fits(type, value)) throw new Mismatch(`must be a number that fits ${type}`);
      if (takesNumbers && typeof value === 'number') cell[0] = value;
      else bytes.set(bytesOf(encode(type, [value])));
      for (let index = 0; index < bytes.length; index++) view.setUint8(offset + index, bytes[index] ?? 0);
    },
    read(view, offset) {
      for (let index = 0; index < bytes.length; index++) bytes[index] = view.getUint8(offset + index);
      return type === 'f16' ? halfValue(Number(cell[0])) : cell[0];
    },
  };
}
