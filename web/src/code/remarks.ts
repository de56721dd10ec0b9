// All that is said about the source: the compilers' diagnostics, and what Check found.

import { computed } from '@preact/signals';
import type { Diagnostic, Severity } from 'kernport';
import type { Finding } from 'kernport/cpu';
import { problems } from '../compile/compiler.js';
import { findings } from '../run/outcome.js';
import { count } from '../ui/units.js';

export interface Remark extends Omit<Diagnostic, 'severity'> {
  severity: Severity | 'info';
  /** Only a finding has one, and its whole line is marked. */
  label?: string;
}

export const remarks = computed((): Remark[] => [
  ...(findings.value ?? []).flatMap(remarksOn),
  ...problems.value,
]);

const otherSides: Partial<Record<Finding['kind'], string>> = {
  race: 'makes the other access here',
  uninitialized: 'reads the value here',
  'divergent-barrier': 'waits here',
};

function remarksOn({ kind, message, source, ir, kernel, other, count: times }: Finding): Remark[] {
  const often = times > 1 ? `, ${count(times)} times` : '';
  const first: Remark = {
    severity: 'error',
    label: kind,
    message: message + often,
    source,
    ir,
    function: kernel,
  };
  // The message says enough about a side that is on the same line.
  if (!other || (source && other.source?.line === source.line && kind !== 'race')) return [first];
  const words = `work-item ${other.workItem.global.join(', ')} ${otherSides[kind] ?? 'is here'}`;
  return [
    first,
    { ...first, severity: 'info', label: 'note', message: words, source: other.source, ir: other.ir },
  ];
}
