// What the last run came to, and whether it still belongs to what is on the screen.

import { computed, signal } from '@preact/signals';
import type { Finding, FindingPlace } from 'kernport/cpu';
import { isCurrent, output } from '../compile/compiler.js';
import { job, runsMain } from '../job/state.js';
import { fieldProblem } from '../ui/field.js';
import type { Transcript } from './program.js';
import type { Result } from './session.js';

/** Of a job's launches. */
export const result = signal<Result>();
/** Of a whole program. It grows as the program runs. */
export const transcript = signal<Transcript>();
export const failure = signal<{ kind: 'stopped' | 'error'; message: string }>();
export const isPlaying = signal(false);
/** Whether a run or a frame was asked for, and has not come yet. */
export const isWaiting = signal(false);
/** Whether runs are under the sanitizer, as they are from Check until Run. */
export const isChecking = signal(false);

const shown = computed(() => (runsMain.value ? transcript.value : result.value));

/** Whether the outcome belongs to the source and the job as they stand. */
export const isResultCurrent = computed(() => {
  const ran = shown.value;
  const isSameCode = ran !== undefined && ran.built === output.value && isCurrent.value;
  // An animation that plays takes up a changed job with its next frame.
  const isSameJob = ran?.job === job.value || (isPlaying.value && job.value !== undefined);
  return isSameCode && isSameJob && !isWaiting.value && !fieldProblem.value;
});

/** What Check found. There is nothing after a plain run, or once the source has compiled anew. */
export const findings = computed(() => {
  const ran = shown.value;
  const found = ran && ran.built === output.value ? ran.output?.findings : undefined;
  return found && racesFirst(found);
});

/** A race is often the cause of the other findings. One that was seen from both of its sides is listed once. */
function racesFirst(found: readonly Finding[]): Finding[] {
  const placeOf = (side: FindingPlace | undefined) => JSON.stringify(side?.source ?? side?.ir);
  const races = new Map<string, Finding>();
  for (const race of found.filter(({ kind }) => kind === 'race')) {
    const sides = String([placeOf(race), placeOf(race.other)].sort());
    const first = races.get(sides);
    races.set(sides, first ? { ...first, count: first.count + race.count } : race);
  }
  return [...races.values(), ...found.filter(({ kind }) => kind !== 'race')];
}
