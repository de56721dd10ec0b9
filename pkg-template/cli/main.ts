#!/usr/bin/env node
// The npm package's command. Rust reads the command line; this side has the files, clang and WebGPU.

import { setFlagsFromString } from 'node:v8';
import { CompileError } from '../error.js';
import { build } from './build.js';
import { parseCommand, UsageError } from './command.js';
import { print } from './files.js';

// `print` reports a failed write. If standard error fails, there is nowhere left to say so.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  const outcome = await main(process.argv.slice(2));
  process.exitCode = typeof outcome === 'number' ? outcome : outcome ? 0 : 1;
} catch (error) {
  if (!isClosedPipe(error)) report(error as Error);
}

/** Whether the command succeeded, or a program's own exit status. */
async function main(commandLine: string[]): Promise<boolean | number> {
  const command = parseCommand(commandLine);
  // One compile uses a small part of clang, once. Validating all of it and optimizing what was used would take
  // as long again. `check` compiles enough for the optimizing to pay.
  setFlagsFromString('--wasm-lazy-validation');
  if (command.kind !== 'check') setFlagsFromString('--wasm-tiering-budget=200000000');
  switch (command.kind) {
    case 'print':
      await print(command.text);
      return true;
    case 'build':
      return build(commandLine, command);
    case 'precompile':
      await (await import('./precompile.js')).precompile(commandLine, command);
      return true;
    case 'run':
      return (await import('./run.js')).run(command);
    case 'program':
      return (await import('./program.js')).runFromDisk(command);
    case 'check':
      return (await import('./check.js')).check(commandLine, command);
  }
}

function report(error: Error): void {
  console.error(error instanceof CompileError ? error.message : `kernport: error: ${error.message}`);
  if (error instanceof UsageError) console.error('Try `kernport --help`.');
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

/** A reader that has seen enough, such as `head`, is no error. */
function isClosedPipe(error: unknown): boolean {
  return ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code === 'EPIPE';
}
