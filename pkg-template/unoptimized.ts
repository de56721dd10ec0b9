// The optimizer takes a kernel's bugs for things that cannot happen, and removes them. So `kernport/clang` notes here
// how to compile its latest results again, and a device that sanitizes does that. Neither imports the other.

import type { Ir } from './compile.js';
import type { Executable } from './cuda/build.js';

/** After the user's own, these keep every access and its line. */
export const sanitizerFlags = ['-O0', '-g'];

/** The length of the IR that is remembered, beyond the latest. */
const budget = 16 << 20;

/** By the IR, oldest first. */
const recipes = new Map<Ir, () => Promise<Ir>>();
let remembered = 0;

export function remember(ir: Ir, compileUnoptimized: () => Promise<Ir>): void {
  if (recipes.delete(ir)) remembered -= ir.length;
  for (const oldest of recipes.keys()) {
    if (remembered <= budget) break;
    recipes.delete(oldest);
    remembered -= oldest.length;
  }
  let result: Promise<Ir> | undefined;
  recipes.set(ir, () => (result ??= compileUnoptimized()));
  remembered += ir.length;
}

/** The same source as it is best sanitized, if it is known. */
export function unoptimized(ir: unknown): Promise<Ir> | undefined {
  return recipes.get(ir as Ir)?.();
}

/** The same for the device code of whole programs. */
export const unoptimizedModules = new WeakMap<Executable, () => Promise<Executable['modules']>>();
