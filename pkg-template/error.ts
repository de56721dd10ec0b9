import type { Diagnostic } from './generated/wasm/types.js';

/** The input cannot be compiled. */
export class CompileError extends Error {
  override readonly name = 'CompileError';
  /** What is wrong and where. At least one is an error. */
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[], message = diagnostics.map(describe).join('\n')) {
    super(message);
    this.diagnostics = diagnostics;
  }
}

function describe({ message, source, function: name, ir }: Diagnostic): string {
  const prefix = source ? `${source.file}:${source.line}:${source.column}: ` : '';
  const text = `${prefix}${message}${name === undefined ? '' : `, in function \`${name}\``}`;
  if (ir?.kind === 'text') return `${text} (IR line ${ir.line}, column ${ir.column}: ${ir.text.trim()})`;
  return ir ? `${text} (bitcode, bit ${ir.bitOffset})` : text;
}
