import type { Diagnostic } from '../generated/wasm/types.js';
import { checkNames } from '../options.js';
import { unoptimizedModules } from '../unoptimized.js';
import type { AnyDevice } from '../webgpu/device.js';
import type { Finding } from '../webgpu/findings.js';
import { asBytes } from '../webgpu/scalars.js';
import type { MathOptions } from '../webgpu/source.js';
import type { Executable } from './build.js';
import { DeviceSide } from './device-side.js';
import type { Order, Question } from './protocol.js';
import { startWorker } from './worker.js';

/** A piece of what the program prints. */
export interface ProgramOutput {
  stream: 'stdout' | 'stderr';
  /** The bytes as UTF-8. A character that is split comes with the later piece. */
  text: string;
  bytes: Uint8Array;
}

export interface RunOptions extends MathOptions {
  /** Those that follow the program's name. */
  args?: readonly string[];
  /** What standard input holds. It is empty by default. */
  stdin?: string | Uint8Array;
  /** What the working folder holds at first, by path. It is in memory. */
  files?: Readonly<Record<string, string | Uint8Array>>;
  /** In Node, a folder on disk to work in instead. The program can reach nothing outside it. */
  folder?: string;
  /** Receives the output as it comes. The program does not get far ahead of a promise that this returns. */
  onOutput?: (output: ProgramOutput) => unknown;
  /** Receives the warnings about each kernel, when it is first launched. */
  onWarning?: (warning: Diagnostic) => void;
  /** Stops the program. The run then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface ProgramResult {
  /** What `main` returned or `exit` was given. After a crash it is 139, or 134 for `abort`, as in a shell. */
  status: number;
  /** What the working folder holds at the end, unless it is on disk. */
  files: Record<string, Uint8Array>;
  /** What the sanitizer has found, if the device is one and has run a kernel. */
  findings?: Finding[];
}

/**
 * Runs a program's host code in a worker, and its kernels on the device.
 * @throws {CompileError} when it launches a kernel that cannot be compiled.
 */
export async function runProgram(
  executable: Executable,
  device: AnyDevice,
  options: RunOptions = {},
): Promise<ProgramResult> {
  if (!executable?.host) throw new TypeError('The program must come from `await buildProgram(...)`.');
  if (!device?.limits) throw new TypeError('The device must come from `await connect()`.');
  checkNames(options, optionNames);
  if (options.files && options.folder !== undefined)
    throw new TypeError('Give `files` or `folder`, not both.');
  const stdin = toBytes(options.stdin ?? '', '`stdin`');
  const modules = (device.sanitizes && (await unoptimizedModules.get(executable)?.())) || executable.modules;
  return run({ ...executable, modules }, device, options, stdin);
}

const optionNames = [
  'args',
  'stdin',
  'files',
  'folder',
  'onOutput',
  'onWarning',
  'signal',
  'fastMath',
  'doublesAsFloats',
];

/** @internal Without `stdin`, the program reads the process's. */
export async function run(
  executable: Executable,
  device: AnyDevice,
  options: RunOptions,
  stdin?: Uint8Array,
): Promise<ProgramResult> {
  const { args = [], files = {}, folder, signal } = options;
  if (!Array.isArray(args)) throw new TypeError('Option `args` must be an array of strings.');
  signal?.throwIfAborted();
  const start = {
    host: executable.host,
    modules: executable.modules.map(({ code }) => code),
    args: [executable.name, ...args.map(String)],
    limits: { largestAllocation: device.limits.maxMemAllocSize, sharedMemory: device.limits.localMemSize },
    files: Object.entries(files).map(([path, content]): [string, Uint8Array] => [
      path,
      toBytes(content, `The file \`${path}\``),
    ]),
    folder,
    stdin,
  };

  let finish: (result: ProgramResult) => void;
  let fail: (reason: unknown) => void = () => {};
  const ending = new Promise<ProgramResult>((resolve, reject) => {
    finish = resolve;
    fail = reject;
  });
  const deviceSide = new DeviceSide(executable, device, options, fail);
  let hasEnded = false;
  const serve = async (message: Order | Question) => {
    if (hasEnded) return;
    if (message.kind === 'failure') throw new Error(message.message);
    if (message.kind === 'exit') {
      await deviceSide.serve({ kind: 'synchronize' });
      hasEnded = true;
      const { findings } = deviceSide;
      return finish({
        status: message.status,
        files: Object.fromEntries(message.files),
        ...(findings && { findings }),
      });
    }
    const answer = await deviceSide.serve(message);
    if (answer) worker.answer(answer);
  };
  let queue = Promise.resolve();
  const onMessage = (message: Order | Question) => {
    queue = queue.then(() => serve(message));
    queue.catch(fail);
  };
  const worker = await startWorker(start, onMessage, fail);
  const stop = () => fail(signal?.reason);
  signal?.addEventListener('abort', stop);
  if (signal?.aborted) stop();
  try {
    return await ending;
  } finally {
    hasEnded = true;
    signal?.removeEventListener('abort', stop);
    worker.end();
    deviceSide.destroy();
  }
}

function toBytes(content: unknown, subject: string): Uint8Array {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : asBytes(content);
  if (!bytes) throw new TypeError(`${subject} must be a string or a Uint8Array.`);
  return bytes;
}
