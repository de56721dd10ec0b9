// Runs the job on the GPU: once, or frame after frame.

import { batch, computed, signal, untracked } from '@preact/signals';
import { connect, type Device } from 'kernport/webgpu';
import { isCurrent, output, recompile, settled, status } from '../compile/compiler.js';
import type { PlaygroundJob } from '../job/job.js';
import { job, jobProblem } from '../job/state.js';
import { dismiss, messageOf, notice, warn } from '../notice.js';
import { opening } from '../project/state.js';
import { commitFields, fieldProblem } from '../ui/field.js';
import type { Frame } from './animation.js';
import { nextFrame, type Result, rewind, type Session } from './session.js';

export const result = signal<Result>();
export const failure = signal<{ kind: 'noGpu' | 'stopped' | 'error'; message: string }>();
export const isPlaying = signal(false);
/** Whether a run or a frame was asked for, and has not come yet. */
export const isWaiting = signal(false);
export const pointer = signal<Frame['pointer']>();

/** Whether the result belongs to the source and the job as they stand. */
export const isResultCurrent = computed(() => {
  const ran = result.value;
  const isSameCode = ran !== undefined && ran.built === output.value && isCurrent.value;
  // An animation that plays takes up a changed job with its next frame.
  const isSameJob = ran?.job === job.value || (isPlaying.value && job.value !== undefined);
  return isSameCode && isSameJob && !isWaiting.value && !fieldProblem.value;
});

/** A frame that takes more milliseconds than this is shown as running, and can be stopped. */
const slowFrame = 2000;

let connection: Promise<Device> | undefined;
let session: Session | undefined;
/** Each request takes the next number, and the work of an earlier one ends where it notices. */
let latest = 0;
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
      if (runs) run({ play: !matchMedia('(prefers-reduced-motion: reduce)').matches });
    }),
  );
  // By then the compiler has heard of the same edit.
  job.subscribe(() => queueMicrotask(applyJob));
}

/** Edited source waits for Run, since a half-typed loop can hang the GPU. The job's values apply at once. */
function applyJob(): void {
  const changed = job.value;
  if (!session || !changed || !isCurrent.value || session.built !== output.value) return;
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

/** For the Run button. What is being typed counts, and a field that is wrong holds the run back. */
export function runAsked(): void {
  const problem = commitFields();
  if (problem) {
    warn(`Nothing ran. ${problem}`);
    return;
  }
  if (!notice.value?.offer) dismiss();
  run();
}

/** Runs the job from its first contents. */
export function run({ play = true } = {}): void {
  mayRecover = true;
  if (['stopped', 'noClang'].includes(status.value.kind)) recompile();
  isWaiting.value = true;
  isStarting = true;
  request(settled(), async (isWanted) => {
    const started = await startSession();
    if (!isWanted()) return end(started);
    isStarting = false;
    const previous = session;
    session = started;
    try {
      await step(started, isWanted);
    } finally {
      end(previous);
    }
    if (isWanted()) isPlaying.value = play && started.job.animation !== undefined;
    await animate(started, isWanted);
  });
}

export function setPlaying(playing: boolean): void {
  const current = session;
  isPlaying.value = playing;
  if (playing && current) request(undefined, (isWanted) => animate(current, isWanted));
}

/**
 * WebGPU cannot interrupt a kernel, and destroying its device would wait for it. So the device is left to
 * finish, and later runs get another.
 */
export function stop(): void {
  const left = connection;
  connection = undefined;
  queue = Promise.resolve();
  reset();
  failure.value = { kind: 'stopped', message: stopped };
  left
    ?.then(async (device) => {
      await device.gpuDevice.queue.onSubmittedWorkDone();
      device.destroy();
    })
    .catch(() => {});
}

const stopped =
  'The run was stopped. A kernel that has started goes on until it ends or the driver ends it. ' +
  'If later runs wait too, restart the browser: your draft is saved.';

function request(ready: Promise<void> | undefined, work: (isWanted: () => boolean) => Promise<void>): void {
  const number = ++latest;
  const isWanted = () => number === latest;
  queue = Promise.all([queue, ready]).then(async () => {
    try {
      if (isWanted()) await work(isWanted);
    } catch (error) {
      if (!isWanted()) return;
      batch(() => {
        isPlaying.value = false;
        failure.value = { kind: error instanceof NoGpu ? 'noGpu' : 'error', message: messageOf(error) };
        result.value = undefined;
        isWaiting.value = false;
      });
    }
  });
}

async function startSession(): Promise<Session> {
  const device = await currentDevice();
  await settled();
  const [built, current] = [output.value, job.value];
  if (!isCurrent.value || !built?.webgpu) throw new Error('The kernels did not compile, so nothing ran.');
  if (!current) throw new Error(jobProblem.value ?? 'The job is empty.');
  // Variables in the program would carry over from the last run.
  const isReusable = session?.built === built && !built.webgpu.variables;
  const program = (isReusable && session?.program) || (await device.program(built.ir, built.programOptions));
  return { device, built, program, job: current, loaded: device.loadJob(current), frames: 0, seconds: 0 };
}

async function step(current: Session, isWanted: () => boolean): Promise<void> {
  const timer = setTimeout(() => {
    if (isWanted()) isWaiting.value = true;
  }, slowFrame);
  const ran = await nextFrame(current, pointer.value).finally(() => clearTimeout(timer));
  if (session !== current) return;
  batch(() => {
    result.value = ran;
    failure.value = undefined;
    if (isWanted()) isWaiting.value = false;
  });
}

function redraw(current: Session): void {
  isWaiting.value = true;
  request(undefined, async (isWanted) => {
    await rewind(current);
    await step(current, isWanted);
  });
}

async function animate(current: Session, isWanted: () => boolean): Promise<void> {
  for (let before = performance.now(); isWanted() && isPlaying.value; ) {
    await new Promise(requestAnimationFrame);
    if (!isWanted() || !isPlaying.value) return;
    // A tab that was hidden goes on where it was.
    current.seconds += Math.min(performance.now() - before, 250) / 1000;
    before = performance.now();
    current.paused = undefined;
    await step(current, isWanted);
  }
}

function end(ended: Session | undefined): void {
  ended?.loaded.destroy();
  if (ended?.program !== session?.program) ended?.program.destroy();
}

function reset(): void {
  const ended = session;
  latest++;
  isStarting = false;
  session = undefined;
  batch(() => {
    result.value = undefined;
    isPlaying.value = false;
    isWaiting.value = false;
  });
  end(ended);
}

class NoGpu extends Error {}

function currentDevice(): Promise<Device> {
  if (connection) return connection;
  const mine: Promise<Device> = connect().then(
    (device) => {
      device.gpuDevice.lost.then(() => connection === mine && recover());
      return device;
    },
    (error) => {
      connection = undefined;
      throw new NoGpu(messageOf(error));
    },
  );
  connection = mine;
  return mine;
}

/** Runs again on a new device, but only once, since the kernel itself may be what loses it. */
function recover(): void {
  const runsAgain = mayRecover && session !== undefined && session.built === output.value;
  const play = isPlaying.value;
  connection = undefined;
  queue = Promise.resolve();
  reset();
  if (runsAgain) run({ play });
  mayRecover = false;
  warn(
    runsAgain
      ? 'The GPU device was lost, so the job started again on a new one.'
      : 'The GPU device was lost. A kernel that runs too long can cause that. Run connects again.',
  );
}
