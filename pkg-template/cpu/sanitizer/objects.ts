// A kernel's objects as the source has them: their names, and their elements.

import type { WgslArgument } from '../../index.js';
import type { Argument } from '../../webgpu/arguments.js';
import { extent, texelSize } from '../../webgpu/formats.js';
import type { DeviceImage } from '../../webgpu/image.js';
import { arrayTypes } from '../../webgpu/scalars.js';
import type { CpuObject } from '../compiler.js';
import type { Span } from '../frame.js';
import type { Code } from '../launch.js';
import type { Instrumentation, Shape } from './sites.js';

/** Some bytes of an object, which may lie outside it. */
export interface Piece {
  /** The object's, if it has one. */
  variable: string | undefined;
  /** Such as `` `tile` ``, or `a private variable`. */
  object: string;
  /** Such as `` `tile[3][1]` ``, or ``4 bytes at byte 6 of `records` ``. */
  element: string;
  bytes: string;
  /** Such as `16 elements (64 bytes)`. */
  extent: string;
}

export interface Bytes {
  object: number;
  offset: number;
  size: number;
  /** Where the program-scope variable starts that the source names. */
  named?: number;
}

export function pieceOf(
  code: Code,
  args: readonly Argument[],
  span: Span,
  { object: index, offset, size, named }: Bytes,
): Piece {
  const { name, place } = code.objects[index] as CpuObject;
  const { shapes, variables, variablesObject } = code.instrumentation as Instrumentation;
  if (index === variablesObject) {
    const holds = (it: (typeof variables)[number]) =>
      it.offset <= offset && offset < it.offset + it.shape.size;
    const variable = variables.find((it) => it.offset === named) ?? variables.find(holds);
    if (variable)
      return describe(variable.name, 'a variable', variable.shape, offset - variable.offset, size);
  }
  if ('ordinal' in place) {
    const parameter = code.kernel.arguments[place.ordinal] as WgslArgument;
    const element = elementSize(parameter) ?? size;
    const shape = { size: span.size, element, lengths: [Math.floor(span.size / element)] };
    // The source may name local memory that the launch gives as an array of its own.
    const spelled = place.kind === 'localArgument' ? name : parameter.name;
    const piece = describe(spelled, `argument ${place.ordinal}`, shape, offset, size);
    const image = args[place.ordinal]?.image;
    return image
      ? { ...piece, element: `texel (${texelAt(image, offset).join(', ')}) of ${piece.object}` }
      : piece;
  }
  const shape = shapes[index] ?? { size: span.size, element: 0, lengths: [] };
  if (place.kind === 'private') return describe(privateName(name), 'a private variable', shape, offset, size);
  return describe(name, `a ${place.kind === 'local' ? 'local variable' : 'table'}`, shape, offset, size);
}

function describe(name: string, unnamed: string, shape: Shape, offset: number, size: number): Piece {
  const object = name ? `\`${name}\`` : unnamed;
  const bytes = `${counted(size, 'byte')} at byte ${offset} of ${object}`;
  const { element: unit, lengths } = shape;
  const index = Math.floor(offset / unit);
  const isOneElement = offset + size <= (index + 1) * unit && (lengths.length > 0 || index === 0);
  const element = name && isOneElement ? `\`${name}${subscripts(index, lengths)}\`` : bytes;
  const elements = lengths.length > 1 ? `${lengths.join('×')} elements` : counted(lengths[0] ?? 0, 'element');
  const total = counted(shape.size, 'byte');
  const room = lengths[0] ? `${elements} (${total})` : total;
  return { variable: name || undefined, object, element, bytes, extent: room };
}

/** Only the first may be out of range. */
function subscripts(index: number, lengths: readonly number[]): string {
  if (lengths.length === 0) return '';
  const inner = lengths.slice(1);
  const stride = inner.reduce((product, length) => product * length, 1);
  const first = Math.floor(index / stride);
  return `[${first}]${subscripts(index - first * stride, inner)}`;
}

function texelAt(image: DeviceImage, offset: number): number[] {
  const row = Math.floor(offset / image.bytesPerRow);
  const [, height] = extent(image);
  const x = Math.floor((offset % image.bytesPerRow) / texelSize(image));
  return [x, row % height, Math.floor(row / height)].slice(0, image.size.length);
}

function elementSize({ dataType, structType }: WgslArgument): number | undefined {
  if (!dataType) return structType?.size;
  return arrayTypes[dataType.scalar].BYTES_PER_ELEMENT * (dataType.lanes === 3 ? 4 : dataType.lanes);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** LLVM adds to a name, as in `digits.i` or `n.addr`. */
export function privateName(name: string): string {
  return name.replace(/\..*/s, '');
}
