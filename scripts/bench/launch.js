// What one launch costs, beside the same small dispatch written for WebGPU by hand.

import '../../e2e/support/dawn.js';
import { connect } from '../../dist/webgpu/index.js';
import { median, printTable } from './measure.js';

const ir = `target triple = "spir"
declare spir_func i32 @_Z13get_global_idj(i32)
define spir_kernel void @fill(ptr addrspace(1) %out, i32 %value) {
  %id = call spir_func i32 @_Z13get_global_idj(i32 0)
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %value, ptr addrspace(1) %place
  ret void
}`;
const code = `
  @group(0) @binding(0) var<uniform> value: u32;
  @group(0) @binding(1) var<storage, read_write> out: array<u32>;
  @compute @workgroup_size(64) fn fill(@builtin(global_invocation_id) id: vec3u) { out[id.x] = value; }`;
const uniformAndCopyDestination = 0x48;
const batch = 200;

export async function measure() {
  const device = await connect();
  const { gpuDevice: gpu } = device;
  const out = device.buffer('u32', 64);
  const program = await device.program(ir);

  const pipeline = gpu.createComputePipeline({
    layout: 'auto',
    compute: { module: gpu.createShaderModule({ code }) },
  });
  const uniform = gpu.createBuffer({ size: 16, usage: uniformAndCopyDestination });
  const { gpuBuffer: appOut } = device.buffer('u32', 64);
  const entries = [uniform, appOut].map((buffer, binding) => ({ binding, resource: { buffer } }));
  const group = gpu.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  const byHand = (/** @type {number} */ value) => {
    gpu.queue.writeBuffer(uniform, 0, Uint32Array.of(value));
    const encoder = gpu.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.dispatchWorkgroups(1);
    pass.end();
    gpu.queue.submit([encoder.finish()]);
  };

  /** @type {{ name: string, launch: (value: number) => unknown, times: number[] }[]} */
  const ways = [
    { name: 'WebGPU by hand', launch: byHand, times: [] },
    {
      name: 'by hand, in an error scope',
      launch(value) {
        gpu.pushErrorScope('validation');
        byHand(value);
        return gpu.popErrorScope();
      },
      times: [],
    },
    {
      name: 'program.launch',
      launch: (value) => program.launch('fill', { global: [64], args: [out, value] }),
      times: [],
    },
    {
      name: "program.launch, on the app's GPUBuffer",
      launch: (value) => program.launch('fill', { global: [64], args: [appOut, value] }),
      times: [],
    },
  ];
  for (let round = 0; round < 25; round++) {
    for (const { launch, times } of ways) {
      const start = performance.now();
      await Promise.all(Array.from({ length: batch }, (_, value) => launch(value)));
      await gpu.queue.onSubmittedWorkDone();
      times.push(((performance.now() - start) * 1000) / batch);
    }
  }
  const baseline = median(ways[0]?.times ?? []);
  printTable(
    `One launch of 64 work-items on ${gpu.adapterInfo.device}, as medians of batches of ${batch}`,
    ['way', 'microseconds', 'ratio'],
    ways.map(({ name, times }) => [name, median(times), median(times) / baseline]),
  );
  device.destroy();
}
