// Vulkan's numbers for OpenCL's formats and modes, and for clspv's kinds of argument.

import assert from 'node:assert/strict';

export const DescriptorType = {
  sampler: 0,
  sampledImage: 2,
  storageImage: 3,
  uniformTexelBuffer: 4,
  storageTexelBuffer: 5,
  uniformBuffer: 6,
  storageBuffer: 7,
};

export function descriptorType({ kind, image }) {
  const isTexelBuffer = image?.kind === '1d_buffer';
  return {
    buffer: DescriptorType.storageBuffer,
    buffer_ubo: DescriptorType.uniformBuffer,
    pod: DescriptorType.storageBuffer,
    pod_ubo: DescriptorType.uniformBuffer,
    ro_image: isTexelBuffer ? DescriptorType.uniformTexelBuffer : DescriptorType.sampledImage,
    wo_image: isTexelBuffer ? DescriptorType.storageTexelBuffer : DescriptorType.storageImage,
    sampler: DescriptorType.sampler,
  }[kind];
}

/** `VkFormat`, by channel type and order. */
const formats = {
  UNORM_INT8: { R: 9, RG: 16, RGBA: 37, BGRA: 44 },
  SNORM_INT8: { R: 10, RG: 17, RGBA: 38, BGRA: 45 },
  UNSIGNED_INT8: { R: 13, RG: 20, RGBA: 41, BGRA: 48 },
  SIGNED_INT8: { R: 14, RG: 21, RGBA: 42, BGRA: 49 },
  UNORM_INT16: { R: 70, RG: 77, RGBA: 91 },
  SNORM_INT16: { R: 71, RG: 78, RGBA: 92 },
  UNSIGNED_INT16: { R: 74, RG: 81, RGBA: 95 },
  SIGNED_INT16: { R: 75, RG: 82, RGBA: 96 },
  HALF_FLOAT: { R: 76, RG: 83, RGBA: 97 },
  UNSIGNED_INT32: { R: 98, RG: 101, RGBA: 107 },
  SIGNED_INT32: { R: 99, RG: 102, RGBA: 108 },
  FLOAT: { R: 100, RG: 103, RGBA: 109 },
};

/** `VkImageViewType`. */
const viewTypes = { '1d': 0, '2d': 1, '3d': 2, '1d_array': 4, '2d_array': 5 };

export function imageResource({ kind, size, order, channelType }, contents) {
  const format = formats[channelType][order];
  assert.ok(format, `Vulkan has no format for ${order} ${channelType}`);
  const data = base64(contents);
  if (kind === '1d_buffer') return { kind: 'texelBuffer', data, format };
  const isArray = kind.endsWith('_array');
  const [width, height = 1, depth = 1] = isArray ? size.slice(0, -1) : size;
  const layers = isArray ? size.at(-1) : 1;
  return { kind: 'image', data, format, viewType: viewTypes[kind], extent: [width, height, depth], layers };
}

/** `VkSamplerAddressMode` for none, clamp to edge, clamp, repeat and mirrored repeat. */
const addressModes = [2, 2, 3, 0, 1];

/** From OpenCL's `CLK_*` bits. */
export function samplerResource(mask, normalized = Boolean(mask & 1)) {
  // Vulkan cannot repeat unnormalized coordinates, and OpenCL leaves that undefined.
  const addressing = (mask >> 1) & 7;
  const addressMode = addressModes[mask & 1 || addressing < 3 ? addressing : 1];
  return { kind: 'sampler', normalized, addressMode, filter: mask & 0x20 ? 1 : 0 };
}

export function base64({ buffer, byteOffset, byteLength }) {
  return Buffer.from(buffer, byteOffset, byteLength).toString('base64');
}
