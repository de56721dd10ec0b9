import { buffer } from 'node:stream/consumers';
import { clangOnDisk, readIfFile } from '../clang/disk.js';
import { runBuild } from '../generated/wasm/kernport.js';
import { call } from '../instance.js';
import { type Command, clangOptions } from './command.js';
import { readInput, writeOutputs } from './files.js';

const stdinName = '<stdin>';

/** Compiles the inputs and writes the outputs. False is a failure that has been reported. */
export async function build(commandLine: string[], command: Command & { kind: 'build' }): Promise<boolean> {
  const { irs, headers, piped } = await inputsAsIr(commandLine, command.inputs);
  const readSource = (path: string) => (path === stdinName ? piped : readIfFile(path));
  const [log, outputs] = call(() => runBuild(commandLine, irs, readSource));
  process.stderr.write(log);
  if (outputs) await writeOutputs(outputs, [...command.protected, ...headers]);
  return outputs !== undefined;
}

/** Reads each input, and runs clang on those that are source. */
export async function inputsAsIr(commandLine: string[], inputs: readonly string[]) {
  const piped = inputs.includes('-') ? await buffer(process.stdin) : undefined;
  const irs: Uint8Array[] = [];
  const fromClang = new Set<Uint8Array>();
  const headers: string[] = [];
  const onInclude = (header: string) => headers.push(header);
  for (const path of inputs) {
    const content = path === '-' && piped ? piped : readInput(path);
    const options = clangOptions(commandLine, path, content);
    const name = path === '-' ? stdinName : path;
    const compiled = options && (await clangOnDisk(name, content, { ...options, onInclude }));
    process.stderr.write(compiled?.log ?? '');
    if (compiled) fromClang.add(compiled.ir);
    irs.push(compiled?.ir ?? content);
  }
  return { irs, fromClang, headers, piped };
}
