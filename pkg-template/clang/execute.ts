import type { FileSystem } from './files.js';
import { type Llvm, loadLlvm } from './load.js';
import { Process, type SystemCalls } from './system-calls.js';

/** Runs one of LLVM's tools on our files. It has an `output` only if it succeeded and wrote to `outputPath`. */
export async function execute(
  args: string[],
  files: FileSystem,
): Promise<{ output?: Uint8Array; log: string }> {
  const llvm = await loadLlvm();
  const process = new Process(files);
  const log = () => new TextDecoder().decode(process.log.bytes);
  try {
    await start(llvm, args, process);
    return { output: process.output?.bytes, log: log() };
  } catch (error) {
    return { log: error instanceof llvm.Exit ? log() : `${log()}error: clang crashed (${error})\n` };
  }
}

/**
 * The package gives no way to pass imports. But it looks up `WebAssembly.instantiate` once, before it returns,
 * so ours stands there for just that long, in which no other code runs. Its version is pinned.
 */
function start(llvm: Llvm, args: string[], process: Process) {
  const { instantiate } = WebAssembly;
  const withOurCalls = async (module: WebAssembly.Module, imports?: WebAssembly.Imports) => {
    const system = imports?.wasi_snapshot_preview1 as SystemCalls | undefined;
    if (!system) return instantiate(module, imports);
    const instance = await instantiate(module, {
      wasi_snapshot_preview1: { ...system, ...process.calls(system) },
    });
    process.memory = instance.exports.memory as WebAssembly.Memory;
    return instance;
  };
  WebAssembly.instantiate = withOurCalls as typeof instantiate;
  try {
    return llvm.runLLVM(args, {}, { decodeASCII: false });
  } finally {
    WebAssembly.instantiate = instantiate;
  }
}
