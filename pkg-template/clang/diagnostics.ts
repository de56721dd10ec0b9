import type { Diagnostic } from '../generated/wasm/types.js';

const heading = /^(?! *\d* \|)(?:(.+?):(\d+):(\d+): |[\w-]+: )?(fatal error|error|warning|note): (.*)$/;

/** Reads clang's log. A note joins the message that it explains. */
export function parseDiagnostics(log: string): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const text of log.split('\n')) {
    const [, file, line, column, level, message] = heading.exec(text) ?? [];
    if (message === undefined) continue;
    const previous = diagnostics.at(-1);
    if (level === 'note') {
      if (previous) previous.message += `\n${text}`;
      continue;
    }
    diagnostics.push({
      severity: level === 'warning' ? 'warning' : 'error',
      message,
      ...(file && { source: { file, line: Number(line), column: Number(column) } }),
    });
  }
  return diagnostics;
}
