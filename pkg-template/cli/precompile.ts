// `kernport precompile FILE... -o kernels.js`

import { basename } from 'node:path';
import { CompileError } from '../error.js';
import { declarations } from '../plugin/declarations.js';
import { asIr, forShipping, inspect } from '../plugin/kernels.js';
import { irModule, precompiledModule } from '../plugin/modules.js';
import { inputsAsIr } from './build.js';
import type { Command } from './command.js';
import { writeOutputs } from './files.js';

/** Writes what the plugin would: the module, beside it the IR that it may import, and its types. */
export async function precompile(
  commandLine: string[],
  command: Command & { kind: 'precompile' },
): Promise<void> {
  const { inputs, output, options } = command;
  const { irs, headers, fromClang } = await inputsAsIr(commandLine, inputs);
  const math = { fastMath: options.fastMath, doublesAsFloats: options.doublesAsFloats };
  const shipped = irs.map((ir) => (fromClang.has(ir) ? forShipping(ir) : asIr(ir)));
  const built = inspect(irs, shipped, math);
  for (const warning of built.warnings)
    console.error(`kernport: warning: ${new CompileError([warning]).message}`);

  const irPath = output.replace(/\.m?js$/i, '.ir$&');
  const texts = [
    [output, precompiledModule(built, math, `./${encodeURIComponent(basename(irPath))}`)],
    [irPath, irModule(built.irs)],
    [output.replace(/\.(m?)js$/i, '.d.$1ts'), declarations(built.module, 'precompiled')],
  ] as const;
  await writeOutputs(
    texts.map(([path, text]) => [path, Buffer.from(text)]),
    [...inputs, ...headers],
  );
}
