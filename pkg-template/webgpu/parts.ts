// What only some programs need is imported when such a program is made, so that other pages do not fetch it.

import type { CompiledWgsl, WgslKernel } from '../index.js';

/** @internal */
export interface Parts {
  printf?: typeof import('./printf/records.js');
  script?: typeof import('./script.js');
}

/** @internal */
export async function loadParts({ kernels, script }: CompiledWgsl): Promise<Parts> {
  return {
    printf: kernels.some(prints) ? await import('./printf/records.js') : undefined,
    script: script && (await import('./script.js')),
  };
}

/** @internal */
export function prints({ bindings }: WgslKernel): boolean {
  return bindings.some(({ kind }) => kind === 'printf');
}
