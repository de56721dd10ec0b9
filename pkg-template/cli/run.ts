// `kernport run JOB.json`

import { dirname, resolve } from 'node:path';
import { clangOnDisk } from '../clang/disk.js';
import { languageOf } from '../clang/languages.js';
import { sanitizerFlags } from '../unoptimized.js';
import { checkJob, type Job } from '../webgpu/common.js';
import type { JobRun } from './command.js';
import { openDevice } from './device.js';
import { print, readInput, readText } from './files.js';
import { printFindings } from './findings.js';
import { asJson, asText, spellField } from './results.js';

/** False if the sanitizer finds anything. */
export async function run({ job: path, json, choice }: JobRun): Promise<boolean> {
  const job = readJob(path);
  if (job.source === undefined) throw new Error(`\`${path}\` has no \`source\``);
  // Paths in the job and in its flags are relative to it.
  process.chdir(dirname(resolve(path)));
  const source = readInput(job.source);
  const flags = ['-g', ...(job.flags ?? []), ...(choice.sanitize ? sanitizerFlags : [])];
  const compiled = languageOf(job.source) && (await clangOnDisk(job.source, source, { flags }));
  process.stderr.write(compiled?.log ?? '');

  const device = await openDevice(choice);
  try {
    const ir = compiled?.ir ?? source;
    const program = await device.program(ir);
    const loaded = device.loadJob(job, program);
    const result = { ...(await loaded.run(program)), ...(await loaded.read()) };
    for (const [name, { type }] of Object.entries(job.structBuffers ?? {})) {
      const structs = result.structBuffers?.[name] ?? [];
      const structType = program.struct(type);
      for (const struct of structs) Object.assign(struct, spellField(struct, { structType }));
    }
    for (const warning of result.warnings) console.error(`kernport: warning: ${warning}`);
    printFindings(result.findings ?? [], job.source, ir);
    for (const piece of (json ? asJson : asText)(job, result)) await print(piece);
    return !result.findings?.length;
  } finally {
    device.destroy();
  }
}

function readJob(path: string): Job {
  const text = readText(path);
  try {
    return checkJob(JSON.parse(text));
  } catch (cause) {
    throw new Error(`\`${path}\` is not a job: ${(cause as Error).message}`, { cause });
  }
}
