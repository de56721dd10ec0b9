import type { DataType, ScalarType, StructType } from 'kernport';
import { roomFor, scalarSize } from './job.js';
import { columnsOf } from './structs/layout.js';

/** What a pointer points to, as scalars of a buffer. */
export interface ElementType {
  scalar: ScalarType;
  lanes: number;
  /** The scalars from one element to the next. */
  room: number;
  struct?: StructType;
  /** Whether these are a struct's bytes, since its fields have several types. */
  isMixed?: boolean;
}

export function elementTypeOf(parameter: {
  dataType?: DataType;
  structType?: StructType;
}): ElementType | undefined {
  const { dataType, structType: struct } = parameter;
  if (dataType) return { ...dataType, room: roomFor(dataType.lanes) };
  if (!struct?.size) return undefined;
  const [only = 'u8', ...others] = new Set(columnsOf(struct).map(({ type }) => type));
  const isMixed = others.length > 0 || struct.size % scalarSize(only) !== 0;
  const scalar = isMixed ? 'u8' : only;
  const room = struct.size / scalarSize(scalar);
  return { scalar, lanes: room, room, struct, isMixed };
}
