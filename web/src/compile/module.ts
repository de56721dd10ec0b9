// The kernels as the device in use has them. The form is made from these.

import { type CompiledWgsl, CompileError, type Diagnostic, type Ir } from 'kernport';
import type { Device, ProgramOptions } from 'kernport/cpu';
import type { Module } from './messages.js';

let connection: Promise<Device> | undefined;

/** The CPU runs some kernels that WebGPU refuses, and emulates less. There is none if it refuses them all. */
export async function moduleOnCpu(
  ir: Ir,
  options: ProgramOptions,
  webgpu: CompiledWgsl | undefined,
): Promise<(Module & { warnings: readonly Diagnostic[] }) | undefined> {
  connection ??= import('kernport/cpu').then(({ connect }) => connect());
  try {
    const program = await (await connection).program(ir, options);
    program.destroy();
    const { kernels, script, warnings } = program;
    const refused = webgpu?.refused.filter(({ name }) => kernels.every((kernel) => kernel.name !== name));
    return { kernels: [...kernels], script, warnings, refused: refused ?? [], variables: webgpu?.variables };
  } catch (error) {
    // WebGPU's refusal has said the same.
    if (error instanceof CompileError && !webgpu) return undefined;
    throw error;
  }
}

export function withSharedApart({ kernels, script, refused, variables }: Module): Module {
  const apart = kernels.map((kernel) => {
    const declared = kernel.arguments.filter(({ name }) => name !== '__shared__');
    return { ...kernel, arguments: declared, takesShared: declared.length < kernel.arguments.length };
  });
  return { kernels: apart, script, refused, variables };
}
