// `kernport run JOB.json`

import { dirname, resolve } from 'node:path';
import { clangOnDisk } from '../clang/disk.js';
import { languageOf } from '../clang/languages.js';
import { checkJob, connect, type Job } from '../webgpu/index.js';
import { print, readInput, readText } from './files.js';
import { asJson, asText, spellField } from './results.js';

export async function run(path: string, json: boolean): Promise<void> {
  const job = readJob(path);
  if (job.source === undefined) throw new Error(`\`${path}\` has no \`source\``);
  // Paths in the job and in its flags are relative to it.
  process.chdir(dirname(resolve(path)));
  const source = readInput(job.source);
  const compiled =
    languageOf(job.source) &&
    (await clangOnDisk(job.source, source, { flags: ['-g', ...(job.flags ?? [])] }));
  process.stderr.write(compiled?.log ?? '');

  const device = await connect();
  try {
    const program = await device.program(compiled?.ir ?? source);
    const loaded = device.loadJob(job, program);
    const result = { ...(await loaded.run(program)), ...(await loaded.read()) };
    for (const [name, { type }] of Object.entries(job.structBuffers ?? {})) {
      const structs = result.structBuffers?.[name] ?? [];
      const structType = program.struct(type);
      for (const struct of structs) Object.assign(struct, spellField(struct, { structType }));
    }
    for (const warning of result.warnings) console.error(`kernport: warning: ${warning}`);
    for (const piece of (json ? asJson : asText)(job, result)) await print(piece);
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
