import { buffer } from 'node:stream/consumers';
import { clangOnDisk, readIfFile } from '../clang/disk.js';
import { runBuild } from '../generated/wasm/kernport.js';
import { call } from '../instance.js';
import { clangOptions } from './command.js';
import { readInput, writeOutputs } from './files.js';

const stdinName = '<stdin>';

/** Compiles the inputs and writes the outputs. False is a failure that has been reported. */
export async function build(commandLine: string[], inputs: string[]): Promise<boolean> {
  const piped = inputs.includes('-') ? await buffer(process.stdin) : undefined;
  const irs: Uint8Array[] = [];
  for (const path of inputs) {
    const content = path === '-' && piped ? piped : readInput(path);
    const options = clangOptions(commandLine, path, content);
    const compiled = options && (await clangOnDisk(path === '-' ? stdinName : path, content, options));
    process.stderr.write(compiled?.log ?? '');
    irs.push(compiled?.ir ?? content);
  }
  const readSource = (path: string) => (path === stdinName ? piped : readIfFile(path));
  const [log, outputs] = call(() => runBuild(commandLine, irs, readSource));
  process.stderr.write(log);
  if (outputs) writeOutputs(outputs);
  return outputs !== undefined;
}
