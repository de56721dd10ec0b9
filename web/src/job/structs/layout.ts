// A buffer of structs is bytes in the job. It is loaded and shown as a table, with a column for each number.

import type { ScalarType, StructField, StructType } from 'kernport';
import { roomFor, scalarSize, volume } from '../job.js';

export interface Column {
  /** As in `place[2]` or `inner.mass`. */
  name: string;
  offset: number;
  type: ScalarType;
}

export function columnsOf({ fields }: StructType): Column[] {
  return fields.flatMap((field) => {
    const { lengths = [], dataType, structType } = field;
    const lanes = dataType?.lanes ?? 1;
    const inElement: Column[] = structType
      ? columnsOf(structType).map((column) => ({ ...column, name: `.${column.name}` }))
      : Array.from({ length: lanes }, (_, lane) => {
          const type = dataType?.scalar ?? 'u8';
          return { name: lanes === 1 ? '' : `[${lane}]`, offset: lane * scalarSize(type), type };
        });
    const count = volume(lengths);
    const stride = sizeOfField(field) / count;
    return Array.from({ length: count }, (_, index) => index).flatMap((index) =>
      inElement.map(({ name, offset, type }) => ({
        name: `${field.name}${lengths.length > 0 ? `[${index}]` : ''}${name}`,
        offset: field.offset + index * stride + offset,
        type,
      })),
    );
  });
}

export function sizeOfField({ lengths = [], dataType, structType }: StructField): number {
  const element = dataType ? roomFor(dataType.lanes) * scalarSize(dataType.scalar) : (structType?.size ?? 0);
  return volume(lengths) * element;
}
