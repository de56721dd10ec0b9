// Writes numbers as the bytes that a kernel reads.

import type { ScalarType, StructType } from 'kernport';
import type { JobNumber } from 'kernport/webgpu';
import { scalarSize } from '../job/job.js';
import { isFloat } from '../job/numbers.js';
import { type Column, columnsOf } from '../job/structs/layout.js';

/** `values` has a number for each column of each struct. */
export function packStructs(struct: StructType, values: readonly JobNumber[]): DataView {
  const columns = columnsOf(struct);
  const bytes = new DataView(new ArrayBuffer((values.length / columns.length) * struct.size));
  for (const [index, value] of values.entries()) {
    const { offset, type } = columns[index % columns.length] as Column;
    putValue(bytes, Math.floor(index / columns.length) * struct.size + offset, type, value);
  }
  return bytes;
}

const floatWriters = { f16: 'setFloat16', f32: 'setFloat32', f64: 'setFloat64' } as const;

export function putValue(bytes: DataView, offset: number, type: ScalarType, value: JobNumber): void {
  if (isFloat(type)) {
    const number = typeof value === 'number' ? value : Number(value.replace('inf', 'Infinity'));
    bytes[floatWriters[type]](offset, number, true);
    return;
  }
  const integer = BigInt(value);
  for (let byte = 0; byte < scalarSize(type); byte++) {
    bytes.setUint8(offset + byte, Number(BigInt.asUintN(8, integer >> BigInt(8 * byte))));
  }
}
