// Turns a job into the Vulkan host's resources and dispatches, by `descriptorMap` and `pushConstants` alone.

import assert from 'node:assert/strict';
import { checkJob } from 'kernport/webgpu';
import { inOrder } from '../../../dist/webgpu/arguments.js';
import { findKernel, isSharedMemory } from '../../../dist/webgpu/cuda-kernels.js';
import { extent, formatCodes } from '../../../dist/webgpu/formats.js';
import { bufferContents, imageContents, valueContents } from '../../../dist/webgpu/job/contents.js';
import { roundUp } from '../../../dist/webgpu/limits.js';
import { readPrintf } from '../../../dist/webgpu/printf/records.js';
import { completeRange, launchValue, splitRange } from '../../../dist/webgpu/range.js';
import { samplerMask } from '../../../dist/webgpu/sampler.js';
import { bytesOf } from '../../../dist/webgpu/scalars.js';
import { base64, DescriptorType, descriptorType, imageResource, samplerResource } from './vulkan-names.js';
import { plainLaunches } from './vulkan-script.js';

// The least that Vulkan promises, and what lavapipe has.
const maxGroups = 65535;
const maxGroupItems = 1024;

/** `results` makes the job's results from the final bytes of each resource. */
export function planJob({ descriptorMap: map, pushConstants }, job) {
  checkJob(job);
  const resources = [];
  const add = (resource) => resources.push(resource) - 1;
  const addBuffer = (data) => add({ kind: 'buffer', data: base64(data) });
  const named = (specs = {}, contents, create) =>
    new Map(
      Object.entries(specs).map(([name, spec]) => {
        const data = contents(spec);
        return [
          name,
          { resource: create(data, spec), spec, ArrayType: data.constructor, byteLength: data.byteLength },
        ];
      }),
    );
  const buffers = named(job.buffers, bufferContents, addBuffer);
  const images = named(job.images, imageContents, (data, spec) => add(imageResource(spec, data)));

  const storage = ({ set, binding }, data) => {
    return { set, binding, descriptorType: DescriptorType.storageBuffer, resource: addBuffer(data) };
  };
  const [constants, variables] = [map.constants, map.variables].map(
    (it) => it && storage(it, Uint8Array.from(it.data)),
  );
  const shared = [
    ...[constants, variables].filter(Boolean),
    ...map.literalSamplers.map(({ set, binding, mask }) => {
      return { set, binding, descriptorType: DescriptorType.sampler, resource: add(samplerResource(mask)) };
    }),
  ];

  const bindable = new Map(buffers);
  const addWords = (words) => {
    bindable.set(words, { resource: addBuffer(words) });
    return words;
  };
  const launches = map.script ? plainLaunches(map.script, job, buffers, addWords) : job.launches;

  const printed = [];
  const updates = [];
  const dispatches = launches.flatMap((launch) => {
    const kernel = findKernel(map.kernels, launch.kernel);
    assert.ok(kernel, `the descriptor map has no kernel \`${launch.kernel}\``);
    const bound = bindArguments(kernel, launch, { buffers: bindable, images, add, addBuffer });
    const descriptors = [...shared, ...bound.descriptors];
    if (map.printf) {
      descriptors.push(storage(map.printf, new Uint8Array(map.printf.size)));
      printed.push([kernel.name, descriptors.at(-1).resource]);
    }
    for (const { offset, words } of (variables && launch.writes) ?? []) {
      updates.push({ resource: variables.resource, offset, data: base64(words) });
    }
    const range = completeRange(kernel, launch, maxGroupItems);
    return splitRange(range, maxGroups).map((region) => {
      const words = new Uint32Array(bound.pushConstants.buffer);
      for (const { kind, offset } of pushConstants) words.set(launchValue(kind, range, region), offset / 4);
      return {
        updates: updates.splice(0),
        entryPoint: kernel.name,
        specConstants: [...launchSpecConstants(map, kernel, range, region), ...bound.specConstants],
        pushConstants: base64(bound.pushConstants),
        descriptors,
        groups: region.groups,
      };
    });
  });

  const results = (contents) => {
    const read = (all) =>
      Object.fromEntries(
        [...all].map(([name, it]) => [name, new it.ArrayType(contents[it.resource].buffer)]),
      );
    const outputs = printed.map(([kernel, resource]) =>
      readPrintf(kernel, contents[resource], map.printf.strings),
    );
    const stdout = outputs.map(({ stdout }) => stdout).join('');
    return {
      buffers: read(buffers),
      images: read(images),
      stdout,
      warnings: outputs.flatMap((it) => it.warnings),
    };
  };
  return { resources, dispatches, results };
}

function launchSpecConstants(map, kernel, range, { groupSize }) {
  const values = { work_dim: range.dimensions, subgroup_max_size: 0 };
  for (const [axis, letter] of [...'xyz'].entries()) {
    values[`workgroup_size_${letter}`] = groupSize[axis];
    values[`global_offset_${letter}`] = range.offset[axis];
  }
  if (!map.specConstants.some(({ kind }) => kind === 'workgroup_size_x')) {
    assert.deepEqual(groupSize, kernel.requiredGroupSize, "the module's group size cannot be set");
  }
  return map.specConstants.map(({ kind, id }) => [id, values[kind]]);
}

function implicitWords(value, { image, sampler }, images) {
  if (value === 'sampler_mask') return [samplerMask(sampler)];
  const { spec } = images.get(image);
  const { order, channelType } = formatCodes(spec);
  return {
    image_size: extent(spec),
    image_format: [channelType, order],
    channel_order: [order],
    channel_type: [channelType],
  }[value];
}

function bindArguments(kernel, { args = [], shared = 0 }, { buffers, images, add, addBuffer }) {
  // A list goes by ordinal, since the map may leave out unused arguments.
  const declared = kernel.arguments.filter((argument) => !isSharedMemory(argument));
  const given = Array.isArray(args)
    ? declared.map(({ ordinal }) => args[ordinal])
    : inOrder(kernel.name, declared, args);
  const values = kernel.arguments.map((argument) => given[declared.indexOf(argument)] ?? { local: shared });
  const pushConstants = new Uint8Array(roundUp(kernel.pushConstantSize, 4));
  const specConstants = new Map();
  const identities = new Map([[null, 0]]);
  const blocks = new Map();
  const descriptors = [];

  for (const { implicit } of kernel.implicitArguments) {
    const owner = values[kernel.arguments.findIndex(({ ordinal }) => ordinal === implicit.of)];
    values.push({ u32: implicitWords(implicit.value, owner, images) });
  }
  const hasMask = ({ ordinal }) => kernel.implicitArguments.some(({ implicit }) => implicit.of === ordinal);

  for (const [index, argument] of [...kernel.arguments, ...kernel.implicitArguments].entries()) {
    const { kind, set, binding, offset, size, identity } = argument;
    const value = values[index];
    const bind = (resource) =>
      descriptors.push({ set, binding, descriptorType: descriptorType(argument), resource });
    const given = (field) => {
      assert.ok(
        value?.[field] !== undefined,
        `argument \`${argument.name}\` is a ${kind}, but the job has no ${field}`,
      );
      return value[field];
    };
    if (kind === 'buffer' || kind === 'buffer_ubo') {
      const name = given('buffer');
      bind(name === null ? addBuffer(new Uint8Array(16)) : buffers.get(name).resource);
      if (identity && !identities.has(name)) identities.set(name, identity.value);
      if (identity) specConstants.set(identity.specId, identities.get(name));
    } else if (kind === 'local') {
      const { lengthSpecId: id } = argument;
      const length = Math.max(1, Math.ceil(given('local') / size), specConstants.get(id) ?? 0);
      if (id !== undefined) specConstants.set(id, length);
    } else if (kind === 'ro_image' || kind === 'wo_image') {
      bind(images.get(given('image')).resource);
    } else if (kind === 'sampler') {
      const sampler = given('sampler');
      bind(add(samplerResource(samplerMask(sampler), sampler.normalized || hasMask(argument))));
    } else {
      const bytes = bytesOf(valueContents(value));
      const fits = bytes.length === size || bytes.length * 3 === size * 4;
      assert.ok(fits, `argument \`${argument.name}\` has ${size} bytes, but the job gives ${bytes.length}`);
      if (kind === 'pod_pushconstant') pushConstants.set(bytes.subarray(0, size), offset);
      else
        blocks.set(binding, [
          ...(blocks.get(binding) ?? []),
          { ...argument, bytes: bytes.subarray(0, size) },
        ]);
    }
  }

  for (const members of blocks.values()) {
    const block = new Uint8Array(roundUp(Math.max(...members.map(({ offset, size }) => offset + size)), 16));
    for (const { bytes, offset } of members) block.set(bytes, offset);
    const [{ set, binding }] = members;
    descriptors.push({
      set,
      binding,
      descriptorType: descriptorType(members[0]),
      resource: addBuffer(block),
    });
  }
  return { pushConstants, specConstants, descriptors };
}
