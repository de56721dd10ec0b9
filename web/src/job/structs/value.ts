// A struct that is passed by value. The job holds it by field, so it outlasts changes to the struct.

import type { ScalarType, StructField, StructType } from 'kernport';
import type { JobNumber } from 'kernport/webgpu';
import { own } from '../job.js';
import { converted, isFloat, isJobNumber } from '../numbers.js';
import { sizeOfField } from './layout.js';

export type Fields = Readonly<Record<string, unknown>>;
/** Names of fields, and indices in arrays. */
export type Path = readonly (string | number)[];

/** A number of a struct, or a list of them: what one control of the form holds. */
export interface Leaf {
  path: Path;
  type: ScalarType;
  value: JobNumber | JobNumber[];
}

/**
 * A value of this type, with what `earlier` has under the same name or, for a renamed field, in the same
 * position. `note` hears of each number that its new type cannot hold.
 */
export function structValue(type: StructType, earlier: unknown, note: (text: string) => void): Fields {
  const given = (typeof earlier === 'object' && earlier) as Fields | false | null;
  const entries = membersToGive(type, given || {}).map((field, position) => {
    const before = given ? own(given, earlierField(type, given, field.name, position)) : undefined;
    return [field.name, fieldValue(field, dimensionsOf(field), before, note)];
  });
  return Object.fromEntries(entries);
}

/** The struct's own fields that could hold a size. */
export function countFields(type: StructType, value: Fields = {}): string[] {
  return membersToGive(type, value)
    .filter((field) => /^[iu](32|64)$/.test(field.dataType?.scalar ?? '') && dimensionsOf(field).length === 0)
    .map(({ name }) => name);
}

/** The name that a field had before: its own, or that of the field in its position if that name is gone. */
export function earlierField(type: StructType, earlier: Fields, name: string, position: number): string {
  const inPosition = Object.keys(earlier)[position] ?? name;
  const isRenamed = !Object.hasOwn(earlier, name) && type.fields.every((field) => field.name !== inPosition);
  return isRenamed ? inPosition : name;
}

/** `value` must be one that `structValue` made. */
export function leavesOf(type: StructType, value: Fields, path: Path = []): Leaf[] {
  const walk = (field: StructField, depth: number, member: unknown, at: Path): Leaf[] => {
    const { structType, dataType } = field;
    if (dataType && depth <= 1) return [{ path: at, type: dataType.scalar, value: member as Leaf['value'] }];
    if (depth === 0) return structType ? leavesOf(structType, member as Fields, at) : [];
    return (member as unknown[]).flatMap((item, index) => walk(field, depth - 1, item, [...at, index]));
  };
  return type.fields
    .filter(({ name }) => Object.hasOwn(value, name))
    .flatMap((field) => walk(field, dimensionsOf(field).length, value[field.name], [...path, field.name]));
}

export function withLeaf(whole: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const member = withLeaf(Reflect.get(whole as object, step), rest, value);
  return Array.isArray(whole) ? whole.with(Number(step), member) : { ...(whole as Fields), [step]: member };
}

/** As C spells it after a variable's name: `.lights[1].colour`. */
export function pathText(path: Path): string {
  return path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
}

/** Of members that share bytes, as a union's do, one is enough: one that has a value, or else the first. */
export function membersToGive({ fields }: StructType, given: Fields): StructField[] {
  const overlap = (a: StructField, b: StructField) =>
    a.offset < b.offset + sizeOfField(b) && b.offset < a.offset + sizeOfField(a);
  const chosen: StructField[] = [];
  for (const field of [...fields.filter(({ name }) => Object.hasOwn(given, name)), ...fields]) {
    if (!chosen.some((other) => overlap(field, other))) chosen.push(field);
  }
  return fields.filter((field) => chosen.includes(field));
}

/** A vector is one more list inside an array's. */
function dimensionsOf({ lengths = [], dataType }: StructField): number[] {
  return dataType && dataType.lanes > 1 ? [...lengths, dataType.lanes] : lengths;
}

function fieldValue(
  field: StructField,
  [length, ...inner]: readonly number[],
  earlier: unknown,
  note: (text: string) => void,
): unknown {
  const items: unknown[] = Array.isArray(earlier) ? earlier : [earlier];
  if (length !== undefined)
    return Array.from({ length }, (_, index) => fieldValue(field, inner, items[index], note));
  if (field.structType) return structValue(field.structType, items[0], note);

  const type = field.dataType?.scalar ?? 'u8';
  const before = typeof items[0] === 'boolean' ? Number(items[0]) : items[0];
  const after = isJobNumber(before) ? converted(before, type) : Number(isFloat(type));
  if (before !== undefined && String(after) !== String(before)) {
    note(`The field ${field.name} was ${JSON.stringify(before)}, and as ${type} is ${after}.`);
  }
  return after;
}
