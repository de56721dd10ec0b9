// Runs the job once, or frame after frame, or runs a whole program.

import { batch, signal, untracked } from '@preact/signals';
import { compileFor, isCurrent, output, recompile, settled, status } from '../compile/compiler.js';
import type { Goal, Target } from '../compile/messages.js';
import type { PlaygroundJob } from '../job/job.js';
import { job, jobProblem, runsMain } from '../job/state.js';
import { dismiss, messageOf, notice, warn } from '../notice.js';
import { opening, project } from '../project/state.js';
import { commitFields } from '../ui/field.js';
import type { Frame } from './animation.js';
import { type DeviceKind, deviceInUse, leaveDevices, losses, openDevice, setDevice } from './device.js';
import { failure, isChecking, isPlaying, isWaiting, result, transcript } from './outcome.js';
import { runMain } from './program.js';
import { nextFrame, rewind, type Session, type Setup, startSession } from './session.js';

export const pointer = signal<Frame['pointer']>();

/** A frame that takes more milliseconds than this is shown as running, and can be stopped. */
const slowFrame = 2000;
/** A new run waits this many milliseconds for a kernel on the CPU, and then ends it. */
const patience = 1000;

let session: Session | undefined;
/** Each request aborts the one before, whose work ends where it notices. */
let latest = new AbortController();
/** The work that a device is doing for us. */
let busy: { kind: DeviceKind } | undefined;
/** The work so far. Requests wait for it, so that a dragged slider cannot flood the GPU. */
let queue = Promise.resolve();
let mayRecover = false;
/** Whether a run from the first contents is on its way. */
let isStarting = false;

export function runOnChange(): void {
  opening.subscribe(({ runs }) =>
    untracked(() => {
      reset();
      failure.value = undefined;
      isChecking.value = false;
      if (runs) run({ play: !matchMedia('(prefers-reduced-motion: reduce)').matches });
    }),
  );
  // The console has no place for an animation.
  runsMain.subscribe((isProgram) => isProgram && untracked(() => setPlaying(false)));
  losses.subscribe((count) => count > 0 && untracked(recover));
  // By then the compiler has heard of the same edit.
  job.subscribe(() => queueMicrotask(applyJob));
}

/** Edited source waits for Run, since a half-typed loop can hang the GPU. The job's values apply at once. */
function applyJob(): void {
  const changed = job.value;
  if (!session || !changed || runsMain.value || !isCurrent.value || session.built !== output.value) return;
  if (changed === session.job && !isStarting) return;
  const data = ({ buffers, images }: PlaygroundJob) => JSON.stringify([buffers, images]);
  const goesOn = changed.animation && session.job.animation && data(changed) === data(session.job);
  // At the first frame there is nothing to lose by starting again.
  const isAtStart = isStarting || (!isPlaying.value && session.frames === 1);
  if (!goesOn || isAtStart || failure.value) {
    run({ play: isPlaying.value || !session.job.animation });
    return;
  }
  session.job = changed;
  if (!isPlaying.value) redraw(session);
}

/** For the Run and Check buttons. What is being typed counts, and a field that is wrong holds the run back. */
export function runAsked({ check = false } = {}): void {
  const problem = commitFields();
  if (problem) {
    warn(`Nothing ran. ${problem}`);
    return;
  }
  if (!notice.value?.offer) dismiss();
  isChecking.value = check;
  run({ play: !check });
}

/** What was shown or on its way runs again on the other device. */
export function chooseDevice(device: Target['device']): void {
  const shown = result.value ?? transcript.value;
  const runsAgain = isWaiting.value || (isCurrent.value && shown?.built === output.value);
  const play = isPlaying.value;
  abandon();
  batch(() => {
    failure.value = undefined;
    isChecking.value = false;
    setDevice(device);
  });
  if (runsAgain) run({ play });
}

/** Runs the job from its first contents, or the program from its start. */
export function run({ play = true } = {}): void {
  mayRecover = true;
  if (['stopped', 'noClang'].includes(status.value.kind)) recompile();
  compileFor(goal());
  isWaiting.value = true;
  isStarting = true;
  const earlier = queue;
  request(settled(), async (signal) => {
    const setup = await setUp(signal);
    await (runsMain.value ? runWhole(setup, signal) : runLaunches(setup, signal, play));
  });
  const { signal } = latest;
  const timer = setTimeout(() => signal.aborted || endWorkOnCpu(), patience);
  earlier.then(() => clearTimeout(timer));
}

function goal(): Goal | undefined {
  if (runsMain.value) return isChecking.value ? 'checkedProgram' : 'program';
  return isChecking.value ? 'check' : undefined;
}

async function setUp(signal: AbortSignal): Promise<Setup> {
  await settled();
  signal.throwIfAborted();
  compileFor(undefined);
  const [built, current, wanted] = [output.value, job.value, goal()];
  if (!isCurrent.value || !built || !(built.module || runsMain.value)) {
    throw new Error(`The ${runsMain.value ? 'program' : 'kernels'} did not compile, so nothing ran.`);
  }
  if (wanted && built.prepared?.goal !== wanted) throw new Error('The source has changed. Try again.');
  if (!current) throw new Error(jobProblem.value ?? 'The job is empty.');
  const kind = isChecking.value ? 'sanitizer' : deviceInUse.value;
  return { device: await openDevice(kind), kind, built, job: current };
}

async function runLaunches(setup: Setup, signal: AbortSignal, play: boolean): Promise<void> {
  const started = await whileBusy(setup, startSession(setup, session));
  if (signal.aborted) return end(started);
  isStarting = false;
  const previous = session;
  session = started;
  try {
    await step(started, signal);
  } finally {
    end(previous);
  }
  if (!signal.aborted) isPlaying.value = play && started.job.animation !== undefined;
  await animate(started, signal);
}

async function runWhole(setup: Setup, signal: AbortSignal): Promise<void> {
  isStarting = false;
  isPlaying.value = false;
  failure.value = undefined;
  const running = runMain(setup, project.value.files, signal, (changed) => {
    transcript.value = changed;
  });
  // A program that is given up may have left a kernel running.
  await whileBusy(
    setup,
    running.finally(() => signal.aborted && setup.device.finish()),
  );
  if (!signal.aborted) isWaiting.value = false;
}

async function whileBusy<T>({ kind }: Setup, work: Promise<T>): Promise<T> {
  const mine = { kind };
  busy = mine;
  try {
    return await work;
  } finally {
    if (busy === mine) busy = undefined;
  }
}

/** The work fails with its device, and so makes way for the next. */
function endWorkOnCpu(): void {
  if (!busy || busy.kind === 'gpu') return;
  session = undefined;
  result.value = undefined;
  leaveDevices();
}

export function setPlaying(playing: boolean): void {
  const current = session;
  isPlaying.value = playing;
  if (playing && current) request(undefined, (signal) => animate(current, signal));
}

/** What a whole program has printed stays. */
export function stop(): void {
  const [printed, isOnGpu] = [transcript.value, busy?.kind === 'gpu'];
  abandon();
  transcript.value = printed;
  failure.value = { kind: 'stopped', message: `The run was stopped.${isOnGpu ? goesOnOnGpu : ''}` };
}

const goesOnOnGpu =
  ' On the GPU, a kernel that has started goes on until it ends or the driver ends it. ' +
  'If later runs wait too, choose the CPU, where Stop ends any kernel.';

function abandon(): void {
  queue = Promise.resolve();
  busy = undefined;
  reset();
  leaveDevices();
}

function request(ready: Promise<void> | undefined, work: (signal: AbortSignal) => Promise<void>): void {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  queue = Promise.all([queue, ready]).then(async () => {
    try {
      if (!signal.aborted) await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      batch(() => {
        isPlaying.value = false;
        failure.value = { kind: 'error', message: messageOf(error) };
        result.value = undefined;
        isWaiting.value = false;
      });
    }
  });
}

async function step(current: Session, signal: AbortSignal): Promise<void> {
  const timer = setTimeout(() => {
    if (!signal.aborted) isWaiting.value = true;
  }, slowFrame);
  const ran = await whileBusy(current, nextFrame(current, pointer.value)).finally(() => clearTimeout(timer));
  if (session !== current) return;
  batch(() => {
    result.value = ran;
    failure.value = undefined;
    if (!signal.aborted) isWaiting.value = false;
  });
}

function redraw(current: Session): void {
  isWaiting.value = true;
  request(undefined, async (signal) => {
    await rewind(current);
    await step(current, signal);
  });
}

async function animate(current: Session, signal: AbortSignal): Promise<void> {
  for (let before = performance.now(); !signal.aborted && isPlaying.value; ) {
    await new Promise(requestAnimationFrame);
    if (signal.aborted || !isPlaying.value) return;
    // A tab that was hidden goes on where it was.
    current.seconds += Math.min(performance.now() - before, 250) / 1000;
    before = performance.now();
    current.paused = undefined;
    await step(current, signal);
  }
}

function end(ended: Session | undefined): void {
  ended?.loaded.destroy();
  if (ended?.program !== session?.program) ended?.program.destroy();
}

function reset(): void {
  const ended = session;
  latest.abort();
  compileFor(undefined);
  isStarting = false;
  session = undefined;
  batch(() => {
    result.value = undefined;
    transcript.value = undefined;
    isPlaying.value = false;
    isWaiting.value = false;
  });
  end(ended);
}

/** Runs again on a new device, but only once, since the kernel itself may be what loses it. */
function recover(): void {
  if (isChecking.value || deviceInUse.value === 'cpu') return;
  const runsAgain = mayRecover && session !== undefined && session.built === output.value;
  const play = isPlaying.value;
  abandon();
  if (runsAgain) run({ play });
  mayRecover = false;
  warn(
    runsAgain
      ? 'The GPU device was lost, so the job started again on a new one.'
      : 'The GPU device was lost. A kernel that runs too long can cause that. Run connects again.',
  );
}
