// What is different about calling a CUDA kernel: it has two names, and arguments that its source does not declare.
// `crate/src/dialects/cuda/kernels.rs` adds those after the others.

import type { WgslArgument, WgslKernel } from '../index.js';
import { inOrder } from './arguments.js';
import type { LaunchOptions } from './launch.js';

/** @internal A template's arguments may be spaced in any way. */
export function findKernel(kernels: readonly WgslKernel[], name: string): WgslKernel | undefined {
  const unspaced = (text: string) => String(text).replaceAll(' ', '');
  return (
    kernels.find((kernel) => kernel.name === name) ??
    kernels.find((it) => it.mangledName && (it.mangledName === name || unspaced(it.name) === unspaced(name)))
  );
}

/** @internal */
export function isSharedMemory({ name }: WgslArgument): boolean {
  return name === '__shared__';
}

/** @internal Whether it is the buffer for a pointer inside another argument, such as `matrix.values`. */
export function isStructMember(kernel: WgslKernel, { kind, name }: WgslArgument): boolean {
  return (
    kind === 'buffer' && kernel.arguments.some((it) => it.kind === 'value' && name.startsWith(`${it.name}.`))
  );
}

/** @internal A struct's buffers are taken out of its fields, unless they are all given beside it. */
export function withImplicitArguments(kernel: WgslKernel, options: LaunchOptions<unknown>) {
  const last = kernel.arguments.at(-1);
  if (!last || !(isSharedMemory(last) || isStructMember(kernel, last))) return options;
  const args = options.args ?? [];
  const all = kernel.arguments.filter((it) => !isSharedMemory(it));
  const given =
    Object.keys(args).length === all.length ? all : all.filter((it) => !isStructMember(kernel, it));
  let values = inOrder(kernel.name, given, args);
  const added: unknown[] = [];
  // The caller's objects stay as they are.
  const take = (holder: unknown, [key, ...path]: (string | number)[]): unknown => {
    if (key === undefined) {
      added.push(holder);
      return 0;
    }
    const copy = Array.isArray(holder) ? [...holder] : { ...(holder as object) };
    return Object.assign(copy, { [key]: take(Reflect.get(copy, key), path) });
  };
  for (const { name } of all.slice(given.length)) {
    const [owner, ...path] = name.split('.');
    values = take(values, [given.findIndex((it) => it.name === owner), ...path]) as unknown[];
  }
  if (isSharedMemory(last)) added.push({ local: options.shared ?? 0 });
  return { ...options, args: [...values, ...added] };
}
