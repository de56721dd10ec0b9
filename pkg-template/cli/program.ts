// `kernport run main.cu`

import { sep } from 'node:path';
import { disk, placingFlags } from '../clang/disk.js';
import { build } from '../cuda/build.js';
import { type ProgramOutput, run } from '../cuda/run.js';
import { CompileError } from '../error.js';
import type { Diagnostic } from '../generated/wasm/types.js';
import { sanitizerFlags } from '../unoptimized.js';
import type { ProgramRun } from './command.js';
import { openDevice } from './device.js';
import { print, readInput } from './files.js';
import { printFindings } from './findings.js';

/** Gives the program's exit status, or 1 if that is 0 and the sanitizer has found something. */
export async function runFromDisk(command: ProgramRun): Promise<number> {
  for (const path of command.sources) readInput(path);
  const sources = command.sources.map((path) => path.replaceAll(sep, '/'));
  const deviceFlags = command.choice.sanitize ? sanitizerFlags : [];
  const { executable, results } = await build(
    sources,
    disk,
    [...placingFlags(), ...command.flags],
    deviceFlags,
  );
  for (const { log } of results) process.stderr.write(log);

  const device = await openDevice(command.choice);
  try {
    const { arguments: args, doublesAsFloats } = command;
    const { status, findings = [] } = await run(executable, device, {
      args,
      folder: '.',
      doublesAsFloats,
      onOutput,
      onWarning,
    });
    printFindings(findings, executable.name, new Uint8Array());
    return status || Number(findings.length > 0);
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
