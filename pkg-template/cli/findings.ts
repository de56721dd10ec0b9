// The sanitizer's findings, as a compiler prints errors.

import { readFileSync, statSync } from 'node:fs';
import * as wasm from '../generated/wasm/kernport.js';
import { call } from '../instance.js';
import type { Finding, FindingPlace } from '../webgpu/findings.js';

const notes: Partial<Record<Finding['kind'], string>> = {
  race: 'the earlier access',
  uninitialized: 'the value was read here',
  'divergent-barrier': 'the other barrier',
};

/** A finding with no place in the source has one in the IR, whose file has this name. */
export function printFindings(findings: readonly Finding[], name: string, ir: Uint8Array): void {
  const print = (label: string, message: string, { source, ir: position }: FindingPlace) => {
    const diagnostic = {
      severity: 'error',
      message,
      ...(source && { source }),
      ...(position && { ir: position }),
    } as const;
    process.stderr.write(
      call(() => wasm.renderFinding(label, diagnostic, name, ir, source && contentOf(source.file))),
    );
  };
  for (const finding of findings) {
    const { kind, message, count, other, source } = finding;
    print('error', `${message} [${kind}${count > 1 ? `, ${count} times` : ''}]`, finding);
    if (other?.source && other.source.line !== source?.line) print('note', notes[kind] ?? '', other);
  }
}

/** IR may name a file that is not on this machine, or that is a device. */
function contentOf(path: string): Uint8Array | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}
