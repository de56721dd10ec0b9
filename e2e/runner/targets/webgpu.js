// WebGPU in Node, through Dawn.

import '../../support/dawn.js';
import { compileWgsl } from 'kernport';
import { connect } from 'kernport/webgpu';
import { checkReflection } from '../reflect.js';

export async function open() {
  const device = await connect();
  const { gpuDevice } = device;
  // The runner starts another process for the next case.
  gpuDevice.lost.then(({ reason, message }) => {
    if (reason !== 'destroyed') throw new Error(`the device was lost: ${message}`);
  });
  const createShaderModule = gpuDevice.createShaderModule.bind(gpuDevice);
  return {
    maxGroupItems: gpuDevice.limits.maxComputeInvocationsPerWorkgroup,
    run(ir, job, { dump }) {
      if (dump) dumpPasses(ir, dump);
      // A script's facts are the same for both targets.
      if (job.reflect?.forEach) checkReflection(job.reflect, compileWgsl(ir));
      // Only the device sees the variants that really run.
      let count = 0;
      gpuDevice.createShaderModule = (descriptor) => {
        dump?.(`launched-${count++}-${descriptor.label}.wgsl`, descriptor.code);
        return createShaderModule(descriptor);
      };
      return device.runJob(ir, job);
    },
    close: () => device.destroy(),
  };
}

function dumpPasses(ir, dump) {
  for (const { name, trace } of compileWgsl(ir, { trace: true }).kernels) {
    for (const [index, stage] of (trace?.stages ?? []).entries()) {
      dump(`${name}-${String(index).padStart(2, '0')}-${stage.name}.txt`, stage.text);
    }
  }
}
