// `kernport check FOLDER`

import { spawnSync } from 'node:child_process';
import { clangOnDisk } from '../clang/disk.js';
import { compile, compileWgsl } from '../compile.js';
import { CompileError } from '../error.js';
import type { Options, WgslKernel } from '../generated/wasm/types.js';
import { connect } from '../webgpu/index.js';
import { type Command, clangOptions } from './command.js';
import { findKernelFiles, flagsFor } from './corpus.js';
import { print, readInput } from './files.js';

type Stage = 'clang' | 'SPIR-V' | 'spirv-val' | 'WGSL' | 'Dawn';

interface Failure {
  stage: Stage;
  /** The message without what differs from file to file. */
  cause: string;
  message: string;
}

interface Verdict {
  path: string;
  failures: Failure[];
}

/** True if every file passes. */
export async function check(commandLine: string[], command: Command & { kind: 'check' }): Promise<boolean> {
  const paths = findKernelFiles(command.paths);
  if (paths.length === 0) throw new Error(`there is no kernel file in ${command.paths.join(', ')}`);
  if (spawnSync('spirv-val', ['--version']).error) {
    throw new Error('`check` needs spirv-val, from the package spirv-tools');
  }
  const device = await connect();
  const verdicts: Verdict[] = [];
  try {
    for (const path of paths) {
      const failures = await checkFile(commandLine, path, command.options, device.gpuDevice);
      verdicts.push({ path, failures });
      if (command.json) continue;
      const causes = failures.map(({ stage, message }) => `          ${stage}: ${message.split('\n')[0]}\n`);
      await print(`${failures.length ? 'FAILED' : 'ok    '}  ${path}\n${causes.join('')}`);
    }
  } finally {
    device.destroy();
  }
  await print(`${command.json ? JSON.stringify(verdicts, null, 2) : summary(verdicts)}\n`);
  return verdicts.every(({ failures }) => failures.length === 0);
}

async function checkFile(commandLine: string[], path: string, options: Options, device: GPUDevice) {
  const failures: Failure[] = [];
  const attempt = async <T>(stage: Stage, action: () => T | Promise<T>) => {
    try {
      return await action();
    } catch (error) {
      failures.push(failure(stage, error as Error));
      return undefined;
    }
  };
  const ir = await attempt('clang', async () => {
    const content = readInput(path);
    const call = clangOptions(commandLine, path, content);
    return call ? (await clangOnDisk(path, content, { ...call, flags: flagsFor(path) })).ir : content;
  });
  if (!ir) return failures;

  const vulkan = await attempt('SPIR-V', () => compile(ir, options));
  if (vulkan) await attempt('spirv-val', () => validateSpirv(vulkan.spirv, options));
  const kernels = await attempt('WGSL', () => {
    const { kernels, refused } = compileWgsl(ir, {
      fastMath: options.fastMath,
      doublesAsFloats: options.doublesAsFloats,
    });
    if (refused[0]) throw new CompileError(refused[0].diagnostics);
    return kernels;
  });
  await attempt('Dawn', async () => {
    for (const kernel of kernels ?? []) await validateWgsl(device, kernel);
  });
  return failures;
}

function validateSpirv(spirv: Uint32Array, { spirvVersion = '1.3' }: Options): void {
  const newer: Record<string, string> = { '1.0': '1.0', '1.4': '1.1spv1.4', '1.5': '1.2', '1.6': '1.3' };
  const args = ['--target-env', `vulkan${newer[spirvVersion] ?? '1.1'}`, '-'];
  const { status, stdout, stderr } = spawnSync('spirv-val', args, { input: spirv, encoding: 'utf8' });
  if (status !== 0) throw new Error((stderr + stdout).replace(/^error: (line \d+: )?/, ''));
}

/** Making the module runs all of WGSL's rules. A pipeline would add the limits of this one device. */
async function validateWgsl(device: GPUDevice, { code }: WgslKernel): Promise<void> {
  device.pushErrorScope('validation');
  device.createShaderModule({ code });
  const error = await device.popErrorScope();
  if (error) throw new Error(error.message.replace(/^.*? error: /s, ''));
}

function failure(stage: Stage, error: Error): Failure {
  const errors =
    error instanceof CompileError ? error.diagnostics.filter(({ severity }) => severity === 'error') : [];
  const [line = ''] = (errors[0] ?? error).message.split('\n');
  // Our messages name what is missing. The other tools' name the file's own identifiers.
  const named = stage === 'SPIR-V' || stage === 'WGSL' ? line : line.replace(/'[^']*'/g, "'…'");
  const message = errors.length ? new CompileError(errors).message : error.message;
  return { stage, cause: named.replace(/\b\d+\b/g, 'N'), message };
}

function summary(verdicts: Verdict[]): string {
  const causes = new Map<string, string[]>();
  for (const { path, failures } of verdicts) {
    for (const { stage, cause } of failures) {
      const key = `${stage}: ${cause}`;
      causes.set(key, [...(causes.get(key) ?? []), path]);
    }
  }
  const groups = [...causes]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(
      ([cause, paths]) => `\n${paths.length} × ${cause}\n${paths.map((path) => `    ${path}\n`).join('')}`,
    );

  const compiled = verdicts.filter(({ failures }) => failures[0]?.stage !== 'clang');
  const passed = compiled.filter(({ failures }) => failures.length === 0).length;
  const share = compiled.length ? ` (${((100 * passed) / compiled.length).toFixed(1)}%)` : '';
  const rejected = verdicts.length - compiled.length;
  return (
    `${groups.join('')}\n${passed} of ${compiled.length} files give valid SPIR-V and WGSL that Dawn accepts${share}.` +
    (rejected ? ` Clang rejects ${rejected} more.` : '')
  );
}
