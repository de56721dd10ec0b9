// The WebGPU that `connect` finds in this process.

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
  const pipelines = [];
  let dumpCode;
  watchPipelines(gpuDevice, (pipeline) => {
    dumpCode?.(`launched-${pipelines.length}-${pipeline.entryPoint}.wgsl`, pipeline.code);
    pipelines.push(pipeline);
  });
  return {
    run(ir, job, { dump }) {
      if (dump) dumpPasses(ir, dump);
      // A script's facts are the same for both targets.
      if (job.reflect?.forEach) checkReflection(job.reflect, compileWgsl(ir));
      dumpCode = dump;
      return device.runJob(ir, job);
    },
    takePipelines: () => pipelines.splice(0),
    close: () => device.destroy(),
  };
}

/** Only the device sees the variants that really run, and the values of their overrides. */
function watchPipelines(gpuDevice, onPipeline) {
  const { createShaderModule, createComputePipeline } = gpuDevice;
  const codes = new WeakMap();
  gpuDevice.createShaderModule = (descriptor) => {
    const module = createShaderModule.call(gpuDevice, descriptor);
    codes.set(module, descriptor.code);
    return module;
  };
  gpuDevice.createComputePipeline = (descriptor) => {
    const { module, entryPoint, constants } = descriptor.compute;
    onPipeline({ code: codes.get(module), entryPoint, constants });
    return createComputePipeline.call(gpuDevice, descriptor);
  };
}

function dumpPasses(ir, dump) {
  for (const { name, trace } of compileWgsl(ir, { trace: true }).kernels) {
    for (const [index, stage] of (trace?.stages ?? []).entries()) {
      dump(`${name}-${String(index).padStart(2, '0')}-${stage.name}.txt`, stage.text);
    }
  }
}
