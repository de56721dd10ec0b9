// Carries out what a program's worker asks of the device, through the same calls that any app has.

import { CompileError } from '../error.js';
import type { DeviceBuffer } from '../webgpu/buffer.js';
import type { AnyDevice } from '../webgpu/device.js';
import { type Finding, mergeFindings } from '../webgpu/findings.js';
import type { LaunchResult } from '../webgpu/launch.js';
import type { Program } from '../webgpu/program.js';
import type { Executable } from './build.js';
import type { Answer, Launch, Order, Pointer, Question, Rows } from './protocol.js';
import type { ProgramOutput, RunOptions } from './run.js';

/** What `crate/src/dialects/cuda/printf.rs` prints for an assertion that fails. */
const failedAssertion = /^.*: block: \[[\d,]+\], thread: \[[\d,]+\] Assertion `.*` failed\.\n/gm;

export class DeviceSide {
  /** Of all launches so far, if the device is a sanitizer. */
  findings: Finding[] | undefined;
  readonly #executable: Executable;
  readonly #device: AnyDevice;
  readonly #options: RunOptions;
  readonly #onError: (error: unknown) => void;
  readonly #buffers = new Map<number, DeviceBuffer<Uint8Array>>();
  /** Each holds one kernel, compiled for one way in which its pointers lie in their buffers. */
  readonly #programs = new Map<string, Program>();
  readonly #warned = new Set<string>();
  readonly #eventTimes = new Map<number, number>();
  readonly #decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  /** All launches so far, and what they have printed since the host last waited. */
  #launches: Promise<unknown> = Promise.resolve();
  #results: LaunchResult[] = [];
  #lastWritten = new Set<number>();
  #fault: Answer['fault'];

  /** `onError` hears of a call that fails after `serve` has gone on. */
  constructor(
    executable: Executable,
    device: AnyDevice,
    options: RunOptions,
    onError: (error: unknown) => void,
  ) {
    this.#executable = executable;
    this.#device = device;
    this.#options = options;
    this.#onError = onError;
  }

  async serve(message: Exclude<Order | Question, { kind: 'exit' | 'failure' }>): Promise<Answer | undefined> {
    switch (message.kind) {
      case 'output':
        await this.#print(message.stream, message.bytes);
        return;
      case 'allocate':
        this.#buffers.set(message.buffer, this.#device.buffer('u8', this.#padded(message.size)));
        return;
      case 'free':
        this.#buffers.get(message.buffer)?.destroy();
        this.#buffers.delete(message.buffer);
        return;
      case 'write':
        this.#from(message.to).write(message.bytes, regionOf(message.to));
        return;
      case 'fill':
        this.#from(message.to).fill(message.byte, regionOf(message.to)).catch(this.#onError);
        return;
      case 'copy': {
        const { size, ...from } = regionOf(message.from);
        const options = { size, from, to: { pitch: regionOf(message.to).pitch } };
        this.#device.copy(this.#from(message.from), this.#from(message.to), options).catch(this.#onError);
        return;
      }
      case 'launch':
        await this.#launch(message.launch);
        return;
      case 'record':
        await this.#device.finish();
        this.#eventTimes.set(message.event, performance.now());
        return;
      case 'catch-up':
        await this.#launches;
        return {};
      case 'synchronize':
        await this.#device.finish();
        return this.#answer({});
      case 'read':
        return this.#answer({ contents: [await this.#read(message.from)] });
      case 'read-written': {
        const reads = message.from.map((rows) =>
          this.#lastWritten.has(rows.buffer) ? this.#read(rows) : undefined,
        );
        return this.#answer({ contents: await Promise.all(reads) });
      }
      case 'elapsed': {
        const [start = 0, end = 0] = [message.start, message.end].map((event) => this.#eventTimes.get(event));
        return this.#answer({ milliseconds: end - start });
      }
    }
  }

  destroy(): void {
    for (const held of [...this.#programs.values(), ...this.#buffers.values()]) held.destroy();
  }

  /**
   * Many real kernels write just past their array, which on an NVIDIA GPU lands in padding. WebGPU may move such
   * a write to the last element. The CPU device does not, and its sanitizer must see the true size.
   */
  #padded(size: number): number {
    return 'gpuDevice' in this.#device ? Math.min(size + 512, this.#device.limits.maxMemAllocSize) : size;
  }

  #from({ buffer, offset }: Pick<Rows, 'buffer' | 'offset'>) {
    return (this.#buffers.get(buffer) as DeviceBuffer<Uint8Array>).subarray(offset);
  }

  #read(rows: Rows): Promise<Uint8Array> {
    return this.#from(rows).read(regionOf(rows));
  }

  /** As in CUDA, the host sees what kernels have printed, and their errors, when it next waits for the device. */
  async #answer(answer: Answer): Promise<Answer> {
    await this.#launches;
    for (const { stdout, warnings } of this.#results.splice(0)) {
      const assertions = stdout.match(failedAssertion)?.join('') ?? '';
      if (assertions) this.#fault ??= 'assert';
      await this.#print('stdout', stdout.replace(failedAssertion, ''));
      await this.#print('stderr', assertions + warnings.map((warning) => `kernport: ${warning}\n`).join(''));
    }
    return { ...answer, fault: this.#fault };
  }

  async #print(stream: ProgramOutput['stream'], content: Uint8Array | string): Promise<void> {
    if (content.length === 0) return;
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    await this.#options.onOutput?.({
      stream,
      bytes,
      text: this.#decoders[stream].decode(bytes, { stream: true }),
    });
  }

  /** The arguments are in the order that `crate/src/dialects/cuda/kernels.rs` describes. */
  async #launch(launch: Launch): Promise<void> {
    this.#lastWritten.clear();
    if (this.#fault) return;
    const { args, grid, block, shared, variables } = launch;
    const pointers = args.flatMap((it) => ('pointer' in it ? [it.pointer] : it.members));
    const offsets = pointers.map((pointer) => (typeof pointer === 'object' ? pointer.offset : 0));
    const units = offsets.map(unitOf);
    const program = await this.#programFor(launch, units);
    const values: (Pointer | Uint8Array | number)[] = [
      ...args.map((it) => ('pointer' in it ? it.pointer : it.bytes)),
      ...args.flatMap((it) => ('members' in it ? it.members : [])),
      ...offsets.flatMap((offset, index) => (offset ? offset / (units[index] as number) : [])),
      variables === undefined ? 'null' : { buffer: variables, offset: 0 },
    ];

    const { name, arguments: parameters } = program.kernels[0] as Program['kernels'][number];
    const stray = parameters.find(({ binding }, index) => values[index] === 'stray' && binding !== undefined);
    if (stray) {
      this.#fault = 'illegalAddress';
      return this.#print(
        'stderr',
        `kernport: kernel \`${name}\`: \`${stray.name}\` points to no memory of the device\n`,
      );
    }
    const toArgument = (value: (typeof values)[number], index: number) => {
      if (typeof value === 'string') return null;
      if (typeof value === 'number' || value instanceof Uint8Array) return value;
      if (parameters[index]?.written) this.#lastWritten.add(value.buffer);
      return this.#buffers.get(value.buffer) ?? null;
    };
    const global = grid.map((blocks, axis) => blocks * (block[axis] as number));
    const launched = program.start(name, { global, local: block, shared, args: values.map(toArgument) });
    this.#launches = Promise.all([this.#launches, launched]).then(([, result]) => {
      if (result.findings) this.findings = mergeFindings([...(this.findings ?? []), ...result.findings]);
      if (result.stdout || result.warnings.length > 0) this.#results.push(result);
    });
    this.#launches.catch(this.#onError);
  }

  async #programFor({ module, symbol }: Launch, units: number[]): Promise<Program> {
    const key = `${module} ${symbol} ${units}`;
    const known = this.#programs.get(key);
    if (known) return known;
    const numbers = units.map((unit) => `, i32 ${unit}`).join('');
    const request = `!kernport.launch = !{!0}\n!0 = !{!"${symbol}"${numbers}}\n`;
    const { fastMath = this.#executable.fastMath, doublesAsFloats } = this.#options;
    const irs = this.#executable.modules[module]?.irs ?? [];
    const program = await this.#device
      .program([...irs, request], { fastMath, doublesAsFloats })
      .catch(withoutIr);
    this.#programs.set(key, program);
    if (!this.#warned.has(symbol)) for (const warning of program.warnings) this.#options.onWarning?.(warning);
    this.#warned.add(symbol);
    return program;
  }
}

/** The user of a whole program never sees its IR. */
function withoutIr(error: unknown): never {
  if (!(error instanceof CompileError)) throw error;
  throw new CompileError(error.diagnostics.map(({ ir, ...rest }) => (rest.source ? rest : { ...rest, ir })));
}

/** A kernel is fastest if its pointers start their buffers, and next if it knows them to be well aligned. */
function unitOf(offset: number): number {
  return offset && ([16, 4].find((unit) => offset % unit === 0) ?? 1);
}

function regionOf({ width, height, pitch }: Rows): { size: number[]; pitch?: number } {
  return height === 1 ? { size: [width] } : { size: [width, height], pitch };
}
