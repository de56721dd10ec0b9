import type { ScalarType } from '../../index.js';
import { channelOrders, channelTypes, valueCount } from '../formats.js';
import { arrayTypes, charCodes, encode, generate, type TypedArray } from '../scalars.js';
import { landscape } from './picture.js';
import type { JobBuffer, JobContents, JobFill, JobImage, JobNumber } from './types.js';

/** The values that a checked job's buffer starts with. */
export function bufferContents(buffer: JobBuffer): TypedArray {
  const { type, dims, fill } = buffer;
  const { width = dims?.[0] ?? 1, channels = cellLanes(buffer) ?? 4 } = fill?.kind === 'picture' ? fill : {};
  const pixels = { width, channels: channels === 1 ? 'l' : 'rgba'.slice(0, channels) };
  return contents(buffer, type, bufferLength(buffer) ?? 0, { ...pixels, white: type[0] === 'f' ? 1 : 255 });
}

/** The stored channel values that a checked job's image starts with. */
export function imageContents(image: JobImage): TypedArray {
  const { scalar } = channelTypes[image.channelType];
  const bits = arrayTypes[scalar].BYTES_PER_ELEMENT * 8 - Number(scalar[0] === 'i');
  const white = image.channelType.includes('NORM') ? 2 ** bits - 1 : Math.min(2 ** bits - 1, 255);
  const { channels } = channelOrders[image.order];
  const pixels = { width: image.size[0] ?? 1, channels, white: scalar[0] === 'f' ? 1 : white };
  return contents(image, scalar, valueCount(image), pixels);
}

/** The bytes of a by-value argument, such as `{ f32: [2.5] }`. */
export function valueContents(argument: object): TypedArray {
  const [[type, values]] = Object.entries(argument) as [[ScalarType, JobNumber[]]];
  return encode(type, values);
}

/** In scalars, if anything tells it. */
export function bufferLength(buffer: JobBuffer): number | undefined {
  const cells = buffer.dims?.reduce((product, size) => product * size, cellLanes(buffer) ?? 1);
  return buffer.length ?? givenLength(buffer, buffer.type) ?? cells;
}

/** How many scalars are spelled out, if any are. */
export function givenLength({ data, base64 }: JobContents, type: ScalarType): number | undefined {
  if (base64 === undefined) return data?.length;
  const bytes = Math.floor((base64.slice(-2).replaceAll('=', '').length + base64.slice(0, -2).length) * 0.75);
  return bytes / arrayTypes[type].BYTES_PER_ELEMENT;
}

/** Three lanes take the room of four. */
export function cellLanes({ vector }: JobBuffer): number | undefined {
  return vector === 3 ? 4 : vector;
}

interface Pixels {
  width: number;
  /** Spelled as in `channelOrders`. */
  channels: string;
  white: number;
}

function contents({ data, base64, fill }: JobContents, type: ScalarType, length: number, pixels: Pixels) {
  if (data) return encode(type, data);
  if (base64) return new arrayTypes[type](charCodes(atob(base64)).buffer);
  return fill ? generate(type, length, generator(fill, type, length, pixels)) : new arrayTypes[type](length);
}

function generator(
  fill: JobFill,
  type: ScalarType,
  length: number,
  pixels: Pixels,
): (index: number) => number {
  const isFloat = type[0] === 'f';
  switch (fill.kind) {
    case 'ramp': {
      const { start = 0, step = 1 } = fill;
      return (index) => start + step * index;
    }
    case 'random': {
      const { seed = 1, min = 0, max = isFloat ? 1 : 100 } = fill;
      const stream = hash(seed);
      return (index) => {
        const fraction = hash(stream + Math.imul(index, 0x9e3779b9)) / 2 ** 32;
        // A float keeps 24 bits, so that rounding to f32 does not reach the default `max`.
        const value = min + (max - min) * (isFloat ? Math.floor(fraction * 2 ** 24) / 2 ** 24 : fraction);
        return isFloat ? value : Math.floor(value);
      };
    }
    case 'picture': {
      const { width, channels, white } = pixels;
      const height = Math.ceil(length / channels.length / width);
      let colour = landscape(0, 0);
      return (index) => {
        const pixel = Math.floor(index / channels.length);
        const channel = index % channels.length;
        if (channel === 0) colour = landscape((pixel % width) / width, Math.floor(pixel / width) / height);
        const [r, g, b] = colour;
        const grey = 0.3 * r + 0.59 * g + 0.11 * b;
        const value = channels.length === 1 ? grey : (colour['rgb'.indexOf(channels.charAt(channel))] ?? 1);
        return isFloat ? value : Math.round(value * white);
      };
    }
  }
}

/** MurmurHash3's final mix. Jobs depend on its values, so it must never change. */
function hash(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}
