import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { output } from '../compile/compiler.js';
import { messageOf } from '../notice.js';
import type { Project } from '../project/project.js';
import { edit, opening, project } from '../project/state.js';
import { fitJob } from './fit.js';
import type { PlaygroundJob, View } from './job.js';
import { parseJob } from './parse.js';
import { jobText } from './text.js';

/**
 * The project's job, changed to fit the kernels as they are now. It is stored only once the user edits it,
 * so a parameter that is deleted and typed again keeps its value.
 */
const fitted = signal<string>();

export const text = computed(() => fitted.value ?? project.value.job);
const parsed = computed(() => tryParse(text.value));
export const job = computed(() => parsed.value.job);
export const jobProblem = computed(() => parsed.value.problem);
/** The user's choices over the job's own `view`. */
export const chosenView = signal<View>({});

export function fitJobOnCompile(): void {
  opening.subscribe(() => {
    fitted.value = undefined;
    chosenView.value = {};
  });
  effect(() => {
    const built = output.value;
    if (!built?.webgpu) return;
    untracked(() => {
      const stored = project.value.job;
      const before = stored.trim() === '' ? { launches: [] } : tryParse(stored).job;
      const after = before && fitJob(before, built);
      fitted.value = after === before ? undefined : jobText(after);
    });
  });
}

export function setText(changed: string): void {
  batch(() => {
    fitted.value = undefined;
    edit({ job: changed });
  });
}

/** Throws, and changes nothing, if the job would be malformed. */
export function setJob(changed: PlaygroundJob): void {
  const changedText = jobText(changed);
  parseJob(changedText);
  setText(changedText);
}

/** The project with the job and the view that are on the screen. */
export function projectAsShown(): Project {
  const view = { ...job.value?.view, ...chosenView.value };
  return { ...project.value, job: job.value ? jobText({ ...job.value, view }) : text.value };
}

function tryParse(source: string): { job?: PlaygroundJob; problem?: string } {
  try {
    return source.trim() === '' ? {} : { job: parseJob(source) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
