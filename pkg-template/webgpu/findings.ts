import type { IrPosition, SourcePosition } from '../index.js';

/** A bug that the sanitizer of `kernport/cpu` has seen happen. All but `count` is about the first time it did. */
export interface Finding extends FindingPlace {
  kind: 'out-of-bounds' | 'race' | 'uninitialized' | 'divergent-barrier' | 'misaligned' | 'trap';
  message: string;
  kernel: string;
  /** The buffer, array or variable, if it has a name. */
  variable?: string;
  /** A race's earlier access, the read of an uninitialized value, or the barrier that others have reached. */
  other?: FindingPlace;
  /** How often it happened at this place. */
  count: number;
}

export interface FindingPlace {
  /** If the IR has debug locations. */
  source?: SourcePosition;
  ir?: IrPosition;
  /** The ids of the work-item, with as many dimensions as the launch. */
  workItem: { global: number[]; local: number[]; group: number[] };
}

/** @internal Keeps the first finding of each kind at each place, with the count of all. */
export function mergeFindings(findings: readonly Finding[]): Finding[] {
  const byPlace = new Map<string, Finding>();
  for (const finding of findings) {
    const key = JSON.stringify([finding.kind, finding.source ?? finding.ir]);
    const first = byPlace.get(key);
    byPlace.set(key, first ? { ...first, count: first.count + finding.count } : finding);
  }
  return [...byPlace.values()];
}
