import { bytesOf } from '../byte-lists.js';
import type { WgslBinding, WgslKernel } from '../index.js';
import type { Bound } from './bindings.js';
import { type Context, storageUsage } from './context.js';
import { checkLimit, roundUp } from './limits.js';
import type { Triple } from './range.js';

/** One variant of a kernel on the device, with its pipelines. */
export class Shader {
  readonly kernel: WgslKernel;
  /** Bytes of the uniform block, or 0. */
  readonly uniformSize: number = 0;
  readonly constants: GPUBuffer | undefined;
  readonly #context: Context;
  readonly #module: GPUShaderModule;
  readonly #groupLayout: GPUBindGroupLayout;
  readonly #pipelineLayout: GPUPipelineLayout;
  readonly #pipelines = new Map<string, GPUComputePipeline>();
  /** The last few, since a loop of launches tends to take turns among its buffers. */
  #groups: { resources: readonly GPUBufferBinding[]; group: GPUBindGroup }[] = [];

  constructor(context: Context, kernel: WgslKernel) {
    const { device, limits } = context;
    this.kernel = kernel;
    this.#context = context;
    for (const binding of kernel.bindings) {
      if (binding.kind === 'uniform') {
        const subject = `Kernel \`${kernel.name}\`: its by-value arguments take`;
        checkLimit(subject, binding.size, 'bytes', limits.maxUniformBufferBindingSize);
        this.uniformSize = roundUp(binding.size, 16);
      } else if (binding.kind === 'constants') {
        const bytes = bytesOf(binding, 'data');
        this.constants = context.createBuffer(bytes.length, storageUsage, bytes);
      }
    }
    this.#module = device.createShaderModule({ label: kernel.entryPoint, code: kernel.code });
    this.#groupLayout = device.createBindGroupLayout({ entries: kernel.bindings.map(layoutEntry) });
    this.#pipelineLayout = device.createPipelineLayout({ bindGroupLayouts: [this.#groupLayout] });
  }

  /** The pipeline for a group size and the arguments' lengths of local memory. */
  pipeline(groupSize: Triple, args: readonly Bound[], immediate: boolean): GPUComputePipeline {
    const key = pipelineKey(groupSize, args);
    let pipeline = this.#pipelines.get(key);
    if (!pipeline) {
      const descriptor = this.#describe(groupSize, args);
      const create = () => this.#context.device.createComputePipeline(descriptor);
      // A driver may fail on valid code. In the app's encoder, that is for the app's error scopes to catch.
      pipeline = immediate ? this.#context.createFallible('internal', create) : create();
      this.#pipelines.set(key, pipeline);
    }
    return pipeline;
  }

  /** Has the driver build the same pipeline in the background. */
  async prepare(groupSize: Triple, args: readonly Bound[]): Promise<void> {
    const key = pipelineKey(groupSize, args);
    if (this.#pipelines.has(key)) return;
    const building = this.#context.device.createComputePipelineAsync(this.#describe(groupSize, args));
    const pipeline = await building.catch((cause) => {
      throw new Error(`WebGPU refused kernel \`${this.kernel.name}\`: ${cause?.message ?? cause}`, { cause });
    });
    this.#pipelines.set(key, pipeline);
  }

  /** A bind group with one resource for each of the kernel's bindings. */
  bindGroup(resources: readonly GPUBufferBinding[]): GPUBindGroup {
    const isSame = ({ buffer, offset, size }: GPUBufferBinding, index: number) => {
      const other = resources[index];
      return buffer === other?.buffer && offset === other.offset && size === other.size;
    };
    const known = this.#groups.find((it) => it.resources.every(isSame));
    if (known) return known.group;
    const entries = this.kernel.bindings.map(({ binding }, index) => ({
      binding,
      resource: resources[index] as GPUBufferBinding,
    }));
    const group = this.#context.device.createBindGroup({ layout: this.#groupLayout, entries });
    this.#groups = [{ resources, group }, ...this.#groups.slice(0, 3)];
    return group;
  }

  #describe([x, y, z]: Triple, args: readonly Bound[]): GPUComputePipelineDescriptor {
    const { name, entryPoint, localMemorySize, localMemoryPerItem = 0 } = this.kernel;
    const constants: Record<number, number> = { 0: x, 1: y, 2: z };
    let localMemory = localMemorySize + localMemoryPerItem * roundUp(x * y * z, 4);
    for (const [index, { lengthOverride, size }] of this.kernel.arguments.entries()) {
      if (lengthOverride === undefined) continue;
      const length = args[index]?.length ?? 1;
      constants[lengthOverride] = length;
      localMemory += roundUp(length * size, 16);
    }
    const allowed = this.#context.limits.maxComputeWorkgroupStorageSize;
    checkLimit(`Kernel \`${name}\` needs`, localMemory, 'bytes of local memory', allowed);
    const compute = { module: this.#module, entryPoint, constants };
    return { label: entryPoint, layout: this.#pipelineLayout, compute };
  }
}

function pipelineKey([x, y, z]: Triple, args: readonly Bound[]): string {
  let key = `${x} ${y} ${z}`;
  for (const { parameter, length } of args) if (parameter.lengthOverride !== undefined) key += ` ${length}`;
  return key;
}

/** `GPUShaderStage.COMPUTE`. */
const visibility = 0x4;

function layoutEntry(entry: WgslBinding): GPUBindGroupLayoutEntry {
  const { kind, binding } = entry;
  // Each region of a launch has a uniform block of its own, found by the dynamic offset.
  if (kind === 'uniform') return { binding, visibility, buffer: { type: 'uniform', hasDynamicOffset: true } };
  const writable = 'writable' in entry ? entry.writable : kind !== 'constants';
  return { binding, visibility, buffer: { type: writable ? 'storage' : 'read-only-storage' } };
}
