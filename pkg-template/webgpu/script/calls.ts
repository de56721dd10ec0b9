// Carries out a script's calls on any device, as ordinary launches.

import { checkNames } from '../../options.js';
import type { DeviceBuffer } from '../buffer.js';
import { mergeFindings } from '../findings.js';
import type { LaunchOptions, LaunchResult } from '../launch.js';
import { arrayTypes, type TypedArray } from '../scalars.js';
import type { ForEachOptions, ReduceOptions, ScriptLaunch, ScriptState } from '../script.js';

/** @internal What is needed of the program. */
export interface Launching {
  start(kernel: string, options: LaunchOptions<unknown>): Promise<LaunchResult>;
  /** Makes a buffer of so many bytes. */
  buffer(bytes: number): DeviceBuffer;
  /** Throws why the compiler refused this, if it did. */
  assertCompiled(name: string): void;
}

/** @internal A wrong call throws at once, and all of a right one is submitted before it returns. */
export class ScriptCalls {
  readonly state: ScriptState<DeviceBuffer>;
  readonly #program: Launching;
  /** The sizes of the allocations. */
  #metadata: DeviceBuffer | undefined;

  constructor(state: ScriptState<DeviceBuffer>, program: Launching) {
    this.state = state;
    this.#program = program;
  }

  forEach(kernel: string, options: ForEachOptions): Promise<LaunchResult> {
    this.#program.assertCompiled(kernel);
    checkNames(options, ['inputs', 'output', 'dims', 'region', 'timed']);
    return this.#start(this.state.plan(kernel, options), options.timed);
  }

  invoke(name: string, args: object, timed?: boolean): Promise<LaunchResult> {
    this.#program.assertCompiled(name);
    const { launch, assign } = this.state.planInvoke(name, args);
    const result = this.#start(launch, timed);
    assign();
    return result;
  }

  async reduce(name: string, options: ReduceOptions): Promise<TypedArray> {
    this.#assertReduces(name);
    checkNames(options, ['inputs', 'region']);
    const { size, dataType } = this.state.resultOf(name);
    const output = this.#program.buffer(size);
    try {
      const [, { buffer }] = await Promise.all([this.reduceInto(name, options, output), output.read()]);
      const lanes = new arrayTypes[dataType?.scalar ?? 'u8'](buffer as ArrayBuffer);
      return dataType?.lanes === 3 && lanes.length === 4 ? lanes.slice(0, 3) : lanes;
    } finally {
      output.destroy();
    }
  }

  reduceInto(
    name: string,
    options: ReduceOptions,
    output: DeviceBuffer,
    timed?: boolean,
  ): Promise<LaunchResult> {
    this.#assertReduces(name);
    let accumulators: DeviceBuffer | undefined;
    const makeAccumulators = (bytes: number) => {
      accumulators = this.#program.buffer(bytes);
      return accumulators;
    };
    try {
      const launches = this.state.planReduce(name, options, output, makeAccumulators);
      return Promise.all(launches.map((launch) => this.#start(launch, timed))).then(joined);
    } finally {
      accumulators?.destroy();
    }
  }

  destroy(): void {
    this.#metadata?.destroy();
  }

  #assertReduces(name: string): void {
    for (const ending of ['', '.accumulate', '.combine']) this.#program.assertCompiled(name + ending);
  }

  #start({ kernel, args: planned, ...range }: ScriptLaunch<DeviceBuffer>, timed?: boolean) {
    const args = planned.map((argument) => {
      if (!('metadata' in argument)) return 'buffer' in argument ? argument.buffer : argument.value;
      this.#metadata ??= this.#program.buffer(argument.metadata.byteLength);
      this.#metadata.write(new Uint8Array(argument.metadata.buffer));
      return this.#metadata;
    });
    return this.#program.start(kernel, { ...range, args, timed });
  }
}

function joined(results: LaunchResult[]): LaunchResult {
  const times = results.flatMap(({ gpuTime }) => gpuTime ?? []);
  const findings = results.flatMap((result) => result.findings ?? []);
  return {
    ...(results.some((result) => result.findings) && { findings: mergeFindings(findings) }),
    stdout: '',
    warnings: results.flatMap(({ warnings }) => warnings),
    ...(times.length > 0 && { gpuTime: times.reduce((sum, time) => sum + time) }),
  };
}
