import { has } from './arguments.js';
import type { Context } from './context.js';
import { channelOrders, channelTypes, extent, type ImageShape, texelSize, whiteOf } from './formats.js';
import type { DrawTarget, Pixels } from './pixels.js';
import { arrayTypes, bytesOf } from './scalars.js';
import type { GpuStorage } from './storage.js';

/** @internal Draws texels from a storage buffer, with a pipeline for each pair of formats. */
export class Painter {
  readonly #context: Context;
  readonly #pipelines = new Map<string, GPURenderPipeline>();
  readonly #configured = new WeakSet<GPUCanvasContext>();

  constructor(context: Context) {
    this.#context = context;
  }

  draw(target: DrawTarget, { storage, start, shape, bytesPerRow }: Pixels): Promise<void> {
    const context = this.#context;
    const [width, height] = extent(shape);
    const { buffer: pixels } = storage as GpuStorage;
    const numbers = Uint32Array.of(width, height, bytesPerRow, texelSize(shape), start);
    // The app may look at the target as soon as this returns.
    context.order.hurry();
    return context.submit('a drawing', (encoder) => {
      const sizes = context.temporaryBuffer(numbers.byteLength, bytesOf(numbers));
      const texture = this.#texture(target);
      const pipeline = this.#pipeline(shape, texture.format);
      const entries = [sizes, pixels].map((buffer, binding) => ({ binding, resource: { buffer } }));
      // An attachment has one level and one layer.
      const view = texture.createView({ dimension: '2d', mipLevelCount: 1, arrayLayerCount: 1 });
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }],
      });
      pass.setPipeline(pipeline);
      pass.setBindGroup(
        0,
        context.device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }),
      );
      pass.draw(3);
      pass.end();
      return () => {};
    });
  }

  #texture(target: DrawTarget): GPUTexture {
    if (has<GPUTexture>(target, 'createView')) return target;
    const canvas = (target as OffscreenCanvas).getContext('webgpu') as GPUCanvasContext | null;
    if (!canvas) throw new TypeError('The canvas already has a context that is not WebGPU.');
    if (!this.#configured.has(canvas)) {
      canvas.configure({ device: this.#context.device, format: navigator.gpu.getPreferredCanvasFormat() });
      this.#configured.add(canvas);
    }
    return canvas.getCurrentTexture();
  }

  #pipeline(shape: ImageShape, format: GPUTextureFormat): GPURenderPipeline {
    const key = `${shape.order} ${shape.channelType} ${format}`;
    let pipeline = this.#pipelines.get(key);
    if (!pipeline) {
      const { device } = this.#context;
      const module = device.createShaderModule({ code: drawingCode(shape) });
      const fragment = { module, targets: [{ format }] };
      pipeline = device.createRenderPipeline({ layout: 'auto', vertex: { module }, fragment });
      this.#pipelines.set(key, pipeline);
    }
    return pipeline;
  }
}

/** A lone channel is grey. */
function drawingCode({ order, channelType }: ImageShape): string {
  const { scalar } = channelTypes[channelType];
  const bytes = arrayTypes[scalar].BYTES_PER_ELEMENT;
  const signed = scalar[0] === 'i';
  const white = whiteOf(channelType);
  const floats: Record<string, string> = { f16: 'unpack2x16float(word).x', f32: 'bitcast<f32>(word)' };
  const value =
    floats[scalar] ?? `f32(extractBits(${signed ? 'i32(word)' : 'word'}, 0, ${bytes * 8})) / ${white}`;
  const { channels } = channelOrders[order];
  const colour = [...'rgb'].map((name) => {
    const index = channels.length === 1 ? 0 : channels.indexOf(name);
    return index < 0 ? '0' : `channel(texel + ${index * bytes})`;
  });
  return `
    struct Sizes { extent: vec2u, row: u32, texel: u32, start: u32 }
    struct Corner { @builtin(position) position: vec4f, @location(0) place: vec2f }
    @group(0) @binding(0) var<uniform> sizes: Sizes;
    @group(0) @binding(1) var<storage> words: array<u32>;

    @vertex fn corner(@builtin(vertex_index) index: u32) -> Corner {
      let place = vec2f(f32((index << 1) & 2), f32(index & 2));
      return Corner(vec4f(place * vec2f(2, -2) + vec2f(-1, 1), 0, 1), place);
    }

    fn channel(byte: u32) -> f32 {
      let word = words[byte / 4] >> (byte % 4 * 8);
      return ${value};
    }

    @fragment fn pixel(corner: Corner) -> @location(0) vec4f {
      let cell = min(vec2u(corner.place * vec2f(sizes.extent)), sizes.extent - 1);
      let texel = sizes.start + cell.y * sizes.row + cell.x * sizes.texel;
      return vec4f(${colour.join(', ')}, 1);
    }`;
}
