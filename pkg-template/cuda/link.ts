import { loadLlvm, type Tree } from '../clang/load.js';
import { Sink } from '../clang/system-calls.js';
import { CompileError } from '../error.js';
import type { HostObject } from './host-code.js';
import { firstDeviceAddress, importNames } from './protocol.js';

const libraries = ['c++', 'c++abi', 'c', 'clang_rt.builtins'];
const emulated = ['mman', 'process-clocks', 'signal', 'getpid'].map((name) => `wasi-emulated-${name}`);

const flags = [
  ...[
    '-L/usr/lib/wasm32-wasip1',
    '-L/usr/lib/wasm32-unknown-wasip1',
    '/usr/lib/wasm32-wasip1/crt1-command.o',
  ],
  // With the stack at the bottom, overflowing it traps. It is as large as on Linux.
  ...['--stack-first', '-z', `stack-size=${8 << 20}`, `--max-memory=${firstDeviceAddress}`],
  ...['--export=aligned_alloc', '--export=free', '--allow-undefined-file=imports', '--strip-debug'],
  // The C library's only fails, and a program that does not check would skip the thread's work.
  '--wrap=pthread_create',
  ...['start', 'stop'].map((end) => `--export-if-defined=__${end}_kernport_managed`),
];

/** Links the objects to a WASI command. */
export async function link(objects: HostObject[]): Promise<Uint8Array<ArrayBuffer>> {
  const llvm = await loadLlvm();
  const files: Tree = Object.fromEntries(objects.map(({ ir }, index) => [`${index}.o`, ir]));
  const inputs = [
    ...Object.keys(files),
    ...['c-printscan-long-double', ...libraries, ...emulated].map((name) => `-l${name}`),
  ];
  const log = new Sink();
  const write = (bytes: Uint8Array | null) => bytes && log.append(bytes, 0, bytes.length);
  try {
    const written = await llvm.runLLVM(
      ['wasm-ld', ...flags, ...inputs, '-o', 'program'],
      { ...files, imports: importNames.join('\n') },
      { stdout: write, stderr: write, decodeASCII: false },
    );
    const program = written?.program as Uint8Array<ArrayBuffer>;
    // The C library's reference to `main` is weak, so the linker only leaves a stub of this name.
    const [names] = WebAssembly.Module.customSections(await WebAssembly.compile(program), 'name');
    if (/undefined_weak:_*main/.test(new TextDecoder().decode(names))) {
      throw new CompileError([{ severity: 'error', message: 'the program has no `main`' }]);
    }
    return program;
  } catch (error) {
    if (!(error instanceof llvm.Exit)) throw error;
    const text = new TextDecoder()
      .decode(log.bytes)
      .replace(/\b(\d+)\.o\b/g, (name, index) => objects[index]?.path ?? name);
    const messages = new Set(
      text
        .split(/^wasm-ld: error: /m)
        .slice(1)
        .map((message) => message.trim()),
    );
    throw new CompileError([...messages].map((message) => ({ severity: 'error', message })));
  }
}
