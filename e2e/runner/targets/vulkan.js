// Vulkan, through spirv-val and e2e/vulkan-host.

import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { compile } from 'kernport';
import { targetFolder } from '../../../scripts/support/toolchain.js';
import { checkReflection } from '../reflect.js';
import { nameFormats } from './vulkan-formats.js';
import { base64 } from './vulkan-names.js';
import { optionsFor } from './vulkan-options.js';
import { planJob } from './vulkan-plan.js';

const hostPath = join(targetFolder(), 'debug/examples/vulkan-host');

// Lavapipe's `maxBoundDescriptorSets`.
const maxBoundSets = 8;

const askSubgroupSize = `declare i32 @_Z22get_max_sub_group_sizev()
define spir_kernel void @ask(ptr addrspace(1) %out) {
  %size = call i32 @_Z22get_max_sub_group_sizev()
  store i32 %size, ptr addrspace(1) %out
  ret void
}`;

export function open() {
  let host;

  /** Runs a job on a module that is already compiled. */
  async function runCompiled(compiled, job) {
    const bytes = Buffer.from(compiled.spirv.buffer, compiled.spirv.byteOffset, compiled.spirv.byteLength);
    validate(bytes);
    const { resources, dispatches, results } = planJob(compiled, job);
    host ??= startHost(hostPath);
    const reply = await host.ask({ spirv: base64(nameFormats(compiled, job)), resources, dispatches });
    if (reply.error !== undefined) {
      // A call that failed may have left the device unusable.
      host.end();
      host = undefined;
      throw new Error(reply.error);
    }
    return results(reply.contents.map((text) => new Uint8Array(Buffer.from(text, 'base64'))));
  }

  let knownSubgroupSize;
  async function findSubgroupSize() {
    const launches = [{ kernel: 'ask', global: [1], args: [{ buffer: 'size' }] }];
    const job = { buffers: { size: { type: 'u32', length: 1 } }, launches };
    knownSubgroupSize ??= (await runCompiled(compile(askSubgroupSize), job)).buffers.size[0];
    return knownSubgroupSize;
  }

  return {
    runCompiled,
    async run(ir, job, { features, layout = 'default', dump } = {}) {
      // With the other layouts, the compiler is told nothing of the device's subgroups.
      const subgroupSize = layout === 'default' ? await findSubgroupSize() : undefined;
      const options = { ...optionsFor({ features, layout, subgroupSize }), trace: Boolean(dump) };
      const compiled = compileWithinBoundSets(ir, options);
      if (dump) dumpModule(compiled, dump);
      if (layout === 'default') checkReflection(job.reflect ?? {}, compiled.descriptorMap);
      return runCompiled(compiled, job);
    },
    close: () => host?.end(),
  };
}

/** With a set for each, a module's later kernels may be past the sets that a device can bind. */
function compileWithinBoundSets(ir, options) {
  const compiled = compile(ir, options);
  const sets = compiled.descriptorMap.kernels.flatMap((kernel) => kernel.arguments.map(({ set = 0 }) => set));
  const fits = sets.every((set) => set < maxBoundSets);
  return fits ? compiled : compile(ir, { ...options, distinctDescriptorSets: false });
}

function validate(input) {
  const { status, error, stderr } = spawnSync('spirv-val', ['--target-env', 'vulkan1.1', '-'], { input });
  if (status !== 0) throw new Error(`spirv-val: ${stderr?.toString() || error?.message}`);
}

function startHost(path) {
  // A driver chosen for Dawn is not meant for this host, and a cached shader could hide a driver's error.
  const { VK_ICD_FILENAMES, ...inherited } = process.env;
  const env = { XDG_RUNTIME_DIR: tmpdir(), ...inherited, MESA_SHADER_CACHE_DISABLE: 'true' };
  const child = spawn(path, { env });
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  // A write to a host that has ended fails, and `ended` says why.
  child.stdin.on('error', () => {});
  const ended = new Promise((resolve) => child.on('close', (code, signal) => resolve(signal ?? code)));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(request) {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      const { done, value } = await lines.next();
      return done ? { error: `the Vulkan host ended (${await ended}) ${log}` } : JSON.parse(value);
    },
    end: () => child.kill(),
  };
}

function dumpModule({ spirv, trace, ...reflection }, dump) {
  for (const [index, stage] of (trace?.stages ?? []).entries()) {
    dump(`${String(index).padStart(2, '0')}-${stage.name}.txt`, stage.text);
  }
  dump('reflection.json', JSON.stringify(reflection, null, 2));
  dump('module.spvasm', execFileSync('spirv-dis', [dump('module.spv', spirv)], { maxBuffer: 1 << 30 }));
}
