import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scratchFolder, spawn, succeed } from '../support/process.js';
import { native } from './hosts.js';

/** A valid module's text, and its reflection with each id replaced by what it stands for. */
function build(source, flags, environment = 'vulkan1.0') {
  const cwd = scratchFolder({ 'k.cl': source });
  succeed(native, ['k.cl', ...flags.split(' ')], { cwd });
  succeed('spirv-val', ['--target-env', environment, 'a.spv'], { cwd });
  const text = succeed('spirv-dis', ['--raw-id', 'a.spv'], { cwd });
  const literals = text.matchAll(/(%\d+) = Op(?:String|Constant %\d+) (.*)/g);
  const values = new Map(Array.from(literals, ([, id, value]) => [id, value]));
  const [, set] = /(%\d+) = OpExtInstImport "NonSemantic.ClspvReflection.5"/.exec(text) ?? [];
  const lines = Array.from(text.matchAll(new RegExp(`OpExtInst %\\d+ ${set} (.*)`, 'g')), ([, line]) => line);
  return { text, reflection: lines.map((line) => line.replace(/%\d+/g, (id) => values.get(id) ?? '%')) };
}

const source = `
constant uchar table[3] = {1, 0xab, 3};
kernel __attribute__((reqd_work_group_size(4, 2, 1)))
void k(float2 scale, global float *restrict out, constant int *unused, volatile local int *scratch) {
  scratch[0] = table[get_global_id(0)];
  *out = scale.y * scratch[1] + get_work_dim();
  printf("%d %s", scratch[2], "x");
}`;

test('the reflection says what a host must pass about images and samplers', () => {
  const images = `kernel void k(read_only image3d_t a, write_only image2d_t b, sampler_t s, global float4 *o, int x) {
    o[0] = read_imagef(a, s, (float4)x) + read_imagef(a, CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST, (int4)x);
    o[1] = get_image_channel_data_type(b) + get_image_channel_data_type(a) * get_image_channel_order(a);
  }`;
  // An older spirv-dis has no name for the last instruction.
  const named = (line) => line.replace(/^41 /, 'NormalizedSamplerMaskPushConstant ');
  assert.deepEqual(
    build(images, '-cl-std=CL1.2')
      .reflection.map(named)
      .filter((line) => /Image|Sampler/.test(line)),
    [
      'LiteralSampler 0 0 21',
      'ArgumentSampledImage % 0 1 0 %',
      'ArgumentStorageImage % 1 1 1 %',
      'ArgumentSampler % 2 1 2 %',
      'ImageArgumentInfoChannelOrderPushConstant % 0 4 4',
      'ImageArgumentInfoChannelDataTypePushConstant % 0 8 4',
      'ImageArgumentInfoChannelDataTypePushConstant % 1 12 4',
      'NormalizedSamplerMaskPushConstant % 2 16 4',
    ],
  );
});

test("the reflection has all that clvk reads, with clvk's flags", () => {
  const flags =
    '-cl-kernel-arg-info -global-offset -cl-arm-non-uniform-work-group-size -enable-printf ' +
    '-printf-buffer-size=4096 -module-constants-in-storage-buffer';
  assert.deepEqual(build(source, flags).reflection, [
    'PushConstantGlobalOffset 0 12',
    'PushConstantRegionOffset 16 12',
    'ConstantDataStorageBuffer 2 0 "01ab0300"',
    'PrintfBufferStorageBuffer 1 0 4096',
    'PrintfInfo 0 "x"',
    'PrintfInfo 1 "%d %s" 4 4',
    'Kernel % "k" 4 1 "reqd_work_group_size(4,2,1)"',
    'PropertyRequiredWorkgroupSize % 4 2 1',
    `ArgumentInfo "out" "float*" ${0x119b} ${0x11a3} 2`,
    'ArgumentStorageBuffer % 1 0 0 %',
    `ArgumentInfo "unused" "int*" ${0x119d} ${0x11a3} 1`,
    'ArgumentStorageBuffer % 2 0 1 %',
    `ArgumentInfo "scratch" "int*" ${0x119c} ${0x11a3} 4`,
    'ArgumentWorkgroup % 3 3 4 %',
    `ArgumentInfo "scale" "float2" ${0x119e} ${0x11a3} 0`,
    'ArgumentPodPushConstant % 0 32 8 %',
    'SpecConstantWorkgroupSize 0 1 2',
    'SpecConstantWorkDim 4',
  ]);
});

test('without -cl-kernel-arg-info, an unused argument is counted but not listed', () => {
  assert.deepEqual(build(source, '-pod-ubo -global-offset').reflection, [
    'Kernel % "k" 4 0 "reqd_work_group_size(4,2,1)"',
    'PropertyRequiredWorkgroupSize % 4 2 1',
    'ArgumentInfo "out"',
    'ArgumentStorageBuffer % 1 0 0 %',
    'ArgumentInfo "scratch"',
    'ArgumentWorkgroup % 3 3 4 %',
    'ArgumentInfo "scale"',
    'ArgumentPodUniform % 0 0 1 0 8 %',
    'SpecConstantGlobalOffset 4 5 6',
    'SpecConstantWorkDim 7',
  ]);
});

test('the reflection can be stripped, and must be when a table outgrows a string', () => {
  const large = 'constant int t[40000] = {1, 2}; kernel void k(global int *o) { *o = t[*o]; }';
  const { stderr } = spawn(native, ['-module-constants-in-storage-buffer', '-o', '-'], { input: large });
  assert.match(stderr, /constant tables would take 320000 characters.*strip the reflection/);
  const { text } = build(large, '-module-constants-in-storage-buffer --strip-reflection');
  assert.doesNotMatch(text, /NonSemantic|non_semantic|OpString/);
});

test('each version is valid for its Vulkan, with float controls', () => {
  const environments = ['1.0', '1.1', '1.1', '1.1', '1.1spv1.4', '1.2', '1.3'];
  for (const [minor, environment] of environments.entries()) {
    const flags = `-spv-version=1.${minor} -enable-printf -rounding-mode-rte=32 -denorm-preserve=16,64`;
    const { text } = build(source, flags, `vulkan${environment}`);
    assert.match(text, new RegExp(`; Version: 1\\.${minor}`));
    assert.deepEqual(text.match(/(RoundingModeRTE|DenormPreserve) \d+/g), [
      'RoundingModeRTE 32',
      'DenormPreserve 16',
      'DenormPreserve 64',
    ]);
  }
});

test('narrow buffers need no capability that clvk does not know', () => {
  const { text } = build('kernel void k(global char *c, global short *s) { *s = *c; }', '-spv-version=1.0');
  assert.deepEqual(text.match(/(?<=OpCapability )\w+/g).sort(), ['Int16', 'Int8', 'Shader']);
});

test('the reflection has the size of each local variable', () => {
  const locals = `kernel void k(global int *o, local int *given) {
    local int own[10];
    own[o[0]] = given[o[1]];
    o[2] = own[o[3]];
  }`;
  const { reflection } = build(locals, '-cl-std=CL1.2');
  const sizes = reflection.flatMap((line) => /^(?:42|WorkgroupVariableSize) % (.*)/.exec(line)?.[1] ?? []);
  assert.deepEqual(sizes, ['40']);
});
