// Debian's lavapipe cannot read a storage image whose type has no format, which `read_write` needs.
// So that such kernels run at all, this writes the job's formats into the module.

import assert from 'node:assert/strict';

const Op = { capability: 17, typeImage: 25, typePointer: 32, variable: 59, decorate: 71 };
const Decoration = { binding: 33, descriptorSet: 34 };
const Capability = { storageImageExtendedFormats: 49, storageImageReadWithoutFormat: 55 };

/** SPIR-V's `Image Format`, by order and channel type. */
const formats = {
  RGBA: { FLOAT: 1, UNORM_INT8: 4, SIGNED_INT32: 21, UNSIGNED_INT32: 30, UNSIGNED_INT8: 32 },
  R: { FLOAT: 3, SIGNED_INT32: 24, SIGNED_INT8: 29, UNSIGNED_INT32: 33 },
};

export function nameFormats({ spirv, descriptorMap, requirements }, { images, launches }) {
  if (!requirements.includes('StorageImageReadWithoutFormat')) return spirv;
  const words = spirv.slice();
  const instructions = [];
  for (let at = 5; at < words.length; at += words[at] >>> 16) instructions.push(words.subarray(at));
  const all = (op, ...operands) =>
    instructions.filter(
      (it) =>
        (it[0] & 0xffff) === op && operands.every((word, index) => word === null || it[index + 1] === word),
    );

  for (const { kernel, args } of launches) {
    const { arguments: parameters } = descriptorMap.kernels.find(({ name }) => name === kernel);
    for (const { ordinal, set, binding } of parameters.filter(
      ({ image }) => image?.access === 'read_write',
    )) {
      const { order, channelType } = images[args[ordinal].image];
      const format = formats[order]?.[channelType];
      assert.ok(format, `the test host cannot name the format ${order} ${channelType}`);
      for (const [, variable] of all(Op.decorate, null, Decoration.binding, binding)) {
        if (all(Op.decorate, variable, Decoration.descriptorSet, set).length === 0) continue;
        const [[, pointer]] = all(Op.variable, null, variable);
        const [[, , , pointee]] = all(Op.typePointer, pointer);
        for (const type of all(Op.typeImage, pointee)) type[8] = format;
      }
    }
  }
  all(Op.capability, Capability.storageImageReadWithoutFormat)[0][1] = Capability.storageImageExtendedFormats;
  return words;
}
