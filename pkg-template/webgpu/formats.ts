import { channelOrderCodes, channelTypeCodes } from '../generated/facts.js';
import type { ImageFormat, ImageKind, ScalarType } from '../index.js';
import { roundUp } from './limits.js';
import { arrayTypes } from './scalars.js';

/** OpenCL's channel orders, without `CL_`. */
export type ChannelOrder = 'R' | 'A' | 'RG' | 'RA' | 'RGBA' | 'BGRA' | 'ARGB' | 'INTENSITY' | 'LUMINANCE';

/** OpenCL's channel types, without `CL_`. */
export type ChannelType =
  `${'SNORM' | 'UNORM'}_INT${8 | 16}` | `${'SIGNED' | 'UNSIGNED'}_INT${8 | 16 | 32}` | 'HALF_FLOAT' | 'FLOAT';

export interface ImageShape {
  readonly kind: ImageKind;
  /** Width first. An array's last size is its number of layers. */
  readonly size: readonly number[];
  readonly order: ChannelOrder;
  readonly channelType: ChannelType;
}

/** How many sizes each kind of image has. */
const imageRanks: Record<ImageKind, number> = {
  '1d': 1,
  '1d_buffer': 1,
  '1d_array': 2,
  '2d': 2,
  '2d_array': 3,
  '3d': 3,
};

/** `channels` spells what is stored, with `i` and `l` for a value that stands for several. */
export const channelOrders: Record<ChannelOrder, { channels: string }> = {
  R: { channels: 'r' },
  A: { channels: 'a' },
  RG: { channels: 'rg' },
  RA: { channels: 'ra' },
  RGBA: { channels: 'rgba' },
  BGRA: { channels: 'bgra' },
  ARGB: { channels: 'argb' },
  INTENSITY: { channels: 'i' },
  LUMINANCE: { channels: 'l' },
};

/** `texture` is how WebGPU's format names end. */
export const channelTypes: Record<ChannelType, { scalar: ScalarType; texture: string }> = {
  SNORM_INT8: { scalar: 'i8', texture: '8snorm' },
  SNORM_INT16: { scalar: 'i16', texture: '16snorm' },
  UNORM_INT8: { scalar: 'u8', texture: '8unorm' },
  UNORM_INT16: { scalar: 'u16', texture: '16unorm' },
  SIGNED_INT8: { scalar: 'i8', texture: '8sint' },
  SIGNED_INT16: { scalar: 'i16', texture: '16sint' },
  SIGNED_INT32: { scalar: 'i32', texture: '32sint' },
  UNSIGNED_INT8: { scalar: 'u8', texture: '8uint' },
  UNSIGNED_INT16: { scalar: 'u16', texture: '16uint' },
  UNSIGNED_INT32: { scalar: 'u32', texture: '32uint' },
  HALF_FLOAT: { scalar: 'f16', texture: '16float' },
  FLOAT: { scalar: 'f32', texture: '32float' },
};

export function formatCodes({ order, channelType }: Pick<ImageShape, 'order' | 'channelType'>): ImageFormat {
  return { order: channelOrderCodes[order], channelType: channelTypeCodes[channelType] };
}

/** Width, height and depth, of which a missing one is 1. */
export function extent({ size: [width = 1, height = 1, depth = 1] }: ImageShape): [number, number, number] {
  return [width, height, depth];
}

/** How many channel values the image has. */
export function valueCount({ size, order }: ImageShape): number {
  return size.reduce((product, length) => product * length, channelOrders[order].channels.length);
}

export function texelSize({ order, channelType }: ImageShape): number {
  const { BYTES_PER_ELEMENT } = arrayTypes[channelTypes[channelType].scalar];
  return channelOrders[order].channels.length * BYTES_PER_ELEMENT;
}

/** The stored value that is drawn as white: 1 of a float or a normalized value, and 255 of other integers. */
export function whiteOf(channelType: ChannelType): number {
  const { scalar } = channelTypes[channelType];
  if (!channelType.includes('NORM')) return scalar[0] === 'f' ? 1 : 255;
  return 2 ** (8 * arrayTypes[scalar].BYTES_PER_ELEMENT - Number(scalar[0] === 'i')) - 1;
}

/** The bytes from one row to the next in an image's buffer. */
export function rowPitch(shape: ImageShape, alignment = 4): number {
  return roundUp(extent(shape)[0] * texelSize(shape), alignment);
}

/** The field of a shape that is wrong, and what it must be. */
export function shapeFault(shape: Partial<Record<keyof ImageShape, unknown>>): [string, string] | undefined {
  const tables = { kind: imageRanks, order: channelOrders, channelType: channelTypes };
  for (const field of ['kind', 'order', 'channelType'] as const) {
    const names: unknown[] = Object.keys(tables[field]);
    if (!names.includes(shape[field])) return [field, `one of ${names.join(', ')}`];
  }
  const { size } = shape;
  const rank = imageRanks[shape.kind as ImageKind];
  const valid =
    Array.isArray(size) && size.length === rank && size.every((n) => Number.isInteger(n) && n > 0);
  return valid ? undefined : ['size', `a list of ${rank} positive whole numbers`];
}

/** OpenCL's names for a texture's format, if it has any. */
export function textureFormat(
  format: GPUTextureFormat,
): Pick<ImageShape, 'order' | 'channelType'> | undefined {
  const [, channels, ending] = /^(r|rg|rgba|bgra)(\d+[a-z]+)$/.exec(format) ?? [];
  const channelType = Object.entries(channelTypes).find(([, { texture }]) => texture === ending)?.[0];
  if (!channels || !channelType) return undefined;
  return { order: channels.toUpperCase() as ChannelOrder, channelType: channelType as ChannelType };
}
