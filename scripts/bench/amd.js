// AMD's shader compiler, which Mesa runs with no GPU.

import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildProgram } from '../../e2e/support/cargo.js';
import { fail } from '../support/shell.js';
import { scratch } from './inputs.js';

/**
 * @typedef {{ path: string, entryPoint: string, descriptors: number[][], specConstants: number[][] }} Shader
 * @typedef {{ instructions: number, cycles: number }} Cost
 */

const drivers = '/usr/share/vulkan/icd.d';
const DescriptorType = { sampler: 0, ro_image: 2, wo_image: 3, uniform: 6, storage: 7 };
let files = 0;
const newPath = () => join(scratch, `shader-${files++}.spv`);

/** For a Radeon RX 6800. The cycles are the compiler's estimate. @param {Shader[]} shaders @returns {Cost[]} */
export function costsOf(shaders) {
  const driver =
    readdirSync(drivers).find((name) => name.startsWith('radeon')) ?? fail('Mesa has no AMD driver here');
  const env = {
    XDG_RUNTIME_DIR: tmpdir(),
    ...process.env,
    VK_ICD_FILENAMES: join(drivers, driver),
    RADV_FORCE_FAMILY: 'navi21',
  };
  const output = execFileSync(buildProgram('gpu-statistics'), {
    input: JSON.stringify(shaders),
    env,
    encoding: 'utf8',
  });
  /** @type {Record<string, number>[]} */
  const statistics = JSON.parse(output);
  return statistics.map((all) => ({
    instructions: all.Instructions ?? 0,
    cycles: all['Inverse Throughput'] ?? 0,
  }));
}

/** Each kernel of a module, with groups of 128 unless it requires others. @param {import('../../dist/index.js').Compiled} compiled @returns {Shader[]} */
export function vulkanShaders({ spirv, descriptorMap: map }) {
  const path = newPath();
  writeFileSync(path, spirv);
  const buffers = [map.constants, map.variables, map.printf].flatMap((buffer) => buffer ?? []);
  const shared = [
    ...buffers.map(({ set, binding }) => [set, binding, DescriptorType.storage]),
    ...map.literalSamplers.map(({ set, binding }) => [set, binding, DescriptorType.sampler]),
  ];
  return map.kernels.map(({ name, requiredGroupSize = [32, 2, 2], ...kernel }) => {
    const all = [...kernel.arguments, ...kernel.implicitArguments];
    const bound = all.flatMap(({ set, binding, kind }) => {
      const type = kind.endsWith('_ubo')
        ? DescriptorType.uniform
        : (Reflect.get(DescriptorType, kind) ?? DescriptorType.storage);
      return set === undefined || binding === undefined ? [] : [[set, binding, type]];
    });
    const lengths = all.flatMap(({ lengthSpecId }) =>
      lengthSpecId === undefined ? [] : [[lengthSpecId, 256]],
    );
    // Plain-data arguments share their binding.
    const descriptors = [...new Map([...bound, ...shared].map((it) => [it.join(), it])).values()];
    return {
      path,
      entryPoint: name,
      descriptors,
      specConstants: [...requiredGroupSize.map((size, id) => [id, size]), ...lengths],
    };
  });
}

/** WGSL with one bind group, through naga. @param {string} code @param {string} entryPoint @param {Record<number, number>} constants @returns {Shader} */
export function wgslShader(code, entryPoint, constants) {
  const path = newPath();
  const input = JSON.stringify([{ code, entryPoint, constants, spirvPath: path }]);
  const [problem] = JSON.parse(execFileSync(buildProgram('translate-wgsl'), { input, encoding: 'utf8' }));
  if (problem) fail(problem);
  const descriptors = [...code.matchAll(/@binding\((\d+)\) var<(uniform|storage)/g)].map(
    ([, binding, space]) => [
      0,
      Number(binding),
      space === 'uniform' ? DescriptorType.uniform : DescriptorType.storage,
    ],
  );
  return { path, entryPoint, descriptors, specConstants: [] };
}
