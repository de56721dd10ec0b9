import { batch, computed, signal } from '@preact/signals';
import { output } from '../compile/compiler.js';
import type { Output } from '../compile/messages.js';
import { messageOf, tell } from '../notice.js';
import { hasMain, type Project } from '../project/project.js';
import { edit, opening, project } from '../project/state.js';
import { annotateJob, fitJob } from './fit.js';
import type { PlaygroundJob, View } from './job.js';
import { parseJob } from './parse.js';
import { withStructsPacked } from './structs/buffers.js';
import { jobText } from './text.js';
import { inFormWords } from './wording.js';

const noJob: PlaygroundJob = { launches: [] };
const storedText = computed(() => project.value.job);
const stored = computed(() => tryParse(storedText.value));
const files = computed(() => project.value.files);
export const isWholeProgram = computed(() => hasMain(files.value));
/** Whether Run starts the source's `main`, and not the job's launches. */
export const runsMain = computed(() => isWholeProgram.value && stored.value.job?.program !== false);
/** JSON that the user is typing is left as it is, until the kernels change. */
const typed = signal<{ text: string; built: Output | undefined }>();

/**
 * The project's job, changed to fit the kernels as they are now. It is stored only once the user edits it,
 * so a parameter that is deleted and typed again keeps its value.
 */
const fitted = computed(() => {
  if (runsMain.value) return storedText.value.trim() ? undefined : { text: jobText(noJob), notes: [] };
  const built = output.value;
  const isTyped = typed.value?.text === storedText.value && typed.value.built === built;
  if (!built?.module || isTyped || stored.value.problem) return undefined;
  const { job, notes } = fitJob(stored.value.job ?? noJob, built);
  return { text: job === stored.value.job ? storedText.value : jobText(job), notes };
});

export const text = computed(() => fitted.value?.text ?? storedText.value);
const parsed = computed(() => (text.value === storedText.value ? stored.value : tryParse(text.value)));
export const job = computed(() => parsed.value.job);
export const jobProblem = computed(() => parsed.value.problem);
/** What fitting the job did to the user's values. */
export const jobNotes = computed(() => fitted.value?.notes ?? []);
/** The user's choices over the job's own `view`. */
export const chosenView = signal<View>({});

opening.subscribe(() => {
  chosenView.value = {};
});

export function setText(changed: string): void {
  batch(() => {
    typed.value = { text: changed, built: output.value };
    edit({ job: changed });
  });
}

/** Throws, and changes nothing, if the job would be malformed. */
export function setJob(changed: PlaygroundJob): void {
  const changedText = jobText(changed);
  const { problem } = tryParse(changedText);
  if (problem) throw new Error(inFormWords(problem));
  edit({ job: changedText });
}

/** For a change that drops something of the user's: says what happened, and offers to take it back. */
export function setJobWithUndo(changed: PlaygroundJob, news: string): void {
  const before = storedText.value;
  setJob(changed);
  tell(news, { label: 'Undo', action: () => edit({ job: before }) });
}

const annotatedText = computed(() => {
  const [before, built] = [stored.value.job, output.value];
  const after = before && built ? annotateJob(before, built) : before;
  return after === before ? storedText.value : jobText(after);
});

/** Changes the files or the flags. The job first notes what the kernels were, so that it can follow them. */
export function editCode(changes: Partial<Project>): void {
  edit({ job: annotatedText.value, ...changes });
}

/** The project with the job and the view that are on the screen. */
export function projectAsShown(): Project {
  const view = { ...job.value?.view, ...chosenView.value };
  return { ...project.value, job: job.value ? jobText({ ...job.value, view }) : text.value };
}

function tryParse(source: string): { job?: PlaygroundJob; problem?: string } {
  try {
    if (source.trim() === '') return {};
    const job = parseJob(source);
    const module = job.structBuffers && output.value?.module;
    return { job: module ? withStructsPacked(job, module) : job };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
