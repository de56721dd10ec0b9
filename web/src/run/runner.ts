// Runs the job on the GPU: once, or frame after frame.

import { batch, signal, untracked } from '@preact/signals';
import {
  connect,
  type Device,
  type DeviceBuffer,
  type DeviceImage,
  type LaunchResult,
  type LoadedJob,
  type Program,
} from 'kernport/webgpu';
import { isCurrent, output, recompile, settled, status } from '../compile/compiler.js';
import type { Output } from '../compile/messages.js';
import { own, type PlaygroundJob } from '../job/job.js';
import { job, jobProblem } from '../job/state.js';
import { messageOf, warn } from '../notice.js';
import { opening } from '../project/state.js';
import { type Frame, launchesFor, swapped } from './animation.js';

export interface Result {
  device: Device;
  built: Output;
  job: PlaygroundJob;
  output: LaunchResult;
  frame: number;
  memory(name: string): DeviceBuffer | DeviceImage;
}

export const result = signal<Result>();
export const failure = signal<{ kind: 'noGpu' | 'error'; message: string }>();
export const isPlaying = signal(false);
export const isWaiting = signal(false);
export const pointer = signal<Frame['pointer']>();

/** A program and its data on the device. */
interface Session {
  device: Device;
  built: Output;
  program: Program;
  job: PlaygroundJob;
  loaded: LoadedJob;
  frames: number;
  seconds: number;
}

let connection: Promise<Device> | undefined;
let session: Session | undefined;
/** Each request takes the next number, and the work of an earlier one ends where it notices. */
let latest = 0;
/** The work so far. Requests wait for it, so that a dragged slider cannot flood the GPU. */
let queue = Promise.resolve();
let mayRecover = false;

export function runOnChange(): void {
  opening.subscribe(({ runs }) =>
    untracked(() => {
      reset();
      failure.value = undefined;
      if (runs) run({ play: !matchMedia('(prefers-reduced-motion: reduce)').matches });
    }),
  );
  // Edited source waits for Run, since a half-typed loop can hang the GPU. The job's values apply at once.
  job.subscribe((changed) =>
    untracked(() => {
      if (!session || !changed || session.built !== output.value || changed === session.job) return;
      const data = ({ buffers, images }: PlaygroundJob) => JSON.stringify([buffers, images]);
      const keepsData = changed.animation && session.job.animation && data(changed) === data(session.job);
      if (keepsData && isPlaying.value && !failure.value) session.job = changed;
      else run({ play: isPlaying.value || !session.job.animation });
    }),
  );
}

/** Runs the job from its first contents. */
export function run({ play = true } = {}): void {
  mayRecover = true;
  if (['stopped', 'noClang'].includes(status.value.kind)) recompile();
  isWaiting.value = true;
  request(settled(), async (isWanted) => {
    const started = await startSession();
    if (!isWanted()) return end(started);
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

function request(ready: Promise<void> | undefined, work: (isWanted: () => boolean) => Promise<void>): void {
  const number = ++latest;
  const isWanted = () => number === latest;
  queue = Promise.all([queue, ready]).then(async () => {
    try {
      if (isWanted()) await work(isWanted);
    } catch (error) {
      if (!isWanted()) return;
      batch(() => {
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
  const { device, built, program, job, loaded, seconds, frames: frame } = current;
  const launches = launchesFor(job, program, { index: frame, seconds, pointer: pointer.value });
  current.frames++;
  const output = await loaded.run(program, { launches, timed: true });
  await device.gpuDevice.queue.onSubmittedWorkDone();
  if (session !== current) return;
  const memory = (name: string) => {
    const actual = swapped(job, name, frame);
    return own(loaded.buffers, actual) ?? (own(loaded.images, actual) as DeviceImage);
  };
  batch(() => {
    result.value = { device, built, job, output, frame, memory };
    failure.value = undefined;
    if (isWanted()) isWaiting.value = false;
  });
}

async function animate(current: Session, isWanted: () => boolean): Promise<void> {
  for (let before = performance.now(); isWanted() && isPlaying.value; ) {
    await new Promise(requestAnimationFrame);
    if (!isWanted() || !isPlaying.value) return;
    // A tab that was hidden goes on where it was.
    current.seconds += Math.min(performance.now() - before, 250) / 1000;
    before = performance.now();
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
  connection ??= connect().then(
    (device) => {
      device.gpuDevice.lost.then(recover);
      return device;
    },
    (error) => {
      connection = undefined;
      throw new NoGpu(messageOf(error));
    },
  );
  return connection;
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
