import { execFileSync } from 'node:child_process';

export function irOf(input, ...more) {
  const flags =
    '--target=spir -O2 -w -cl-std=CL2.0 -cl-kernel-arg-info -fno-discard-value-names -emit-llvm -S -x cl - -o -';
  return execFileSync('clang-22', [...flags.split(' '), ...more], { input, encoding: 'utf8' });
}

export async function contents(memory) {
  return [...(await memory.read())];
}
