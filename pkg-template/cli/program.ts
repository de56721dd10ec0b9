// `kernport run main.cu`

import { sep } from 'node:path';
import { disk, placingFlags } from '../clang/disk.js';
import { build } from '../cuda/build.js';
import { type ProgramOutput, run } from '../cuda/run.js';
import { CompileError } from '../error.js';
import type { Diagnostic } from '../generated/wasm/types.js';
import type { ProgramRun } from './command.js';
import { openDevice } from './device.js';
import { print, readInput } from './files.js';

/** Gives the program's exit status. */
export async function runFromDisk(command: ProgramRun): Promise<number> {
  for (const path of command.sources) readInput(path);
  const sources = command.sources.map((path) => path.replaceAll(sep, '/'));
  const { executable, results } = await build(sources, disk, [...placingFlags(), ...command.flags]);
  for (const { log } of results) process.stderr.write(log);

  const device = await openDevice(command.choice);
  try {
    const { arguments: args, doublesAsFloats } = command;
    const { status } = await run(executable, device, {
      args,
      folder: '.',
      doublesAsFloats,
      onOutput,
      onWarning,
    });
    return status;
  } finally {
    device.destroy();
  }
}

function onOutput({ stream, bytes }: ProgramOutput): unknown {
  return stream === 'stdout' ? print(bytes) : process.stderr.write(bytes);
}

function onWarning({ message, source }: Diagnostic): void {
  console.error(new CompileError([{ severity: 'warning', message: `warning: ${message}`, source }]).message);
}
