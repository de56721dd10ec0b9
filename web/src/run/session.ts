// A program and its data on the device, and the frames that they go through.

import type { Ir } from 'kernport';
import type {
  AnyDevice,
  DeviceBuffer,
  DeviceImage,
  JobResult,
  LaunchResult,
  LoadedJob,
  Program,
} from 'kernport/webgpu';
import type { Output } from '../compile/messages.js';
import { own, type PlaygroundJob } from '../job/job.js';
import { type Frame, launchesFor, swapped } from './animation.js';
import type { DeviceKind } from './device.js';

/** What any run starts from. */
export interface Setup {
  device: AnyDevice;
  kind: DeviceKind;
  built: Output;
  job: PlaygroundJob;
}

export interface Session extends Setup {
  program: Program;
  loaded: LoadedJob;
  frames: number;
  seconds: number;
  /** While paused, the data from which each change of the job draws the next frame again. */
  paused?: Pick<JobResult, 'buffers' | 'images'> & { frames: number };
}

export interface Result extends Setup {
  output: LaunchResult;
  frame: number;
  memory(name: string): DeviceBuffer | DeviceImage;
}

/** Takes the program of the `previous` session, if that is as good as new. */
export async function startSession(setup: Setup, previous: Session | undefined): Promise<Session> {
  const { device, kind, built, job } = setup;
  const ir = kind === 'sanitizer' ? (built.prepared?.code as Ir) : built.ir;
  // Variables in the program would carry over from the last run.
  const isFresh = built.webgpu !== undefined && !built.webgpu.variables;
  const isReusable = isFresh && previous?.built === built && previous.device === device;
  const program = isReusable ? previous.program : await device.program(ir, built.programOptions);
  return { ...setup, program, loaded: device.loadJob(job), frames: 0, seconds: 0 };
}

export async function nextFrame(session: Session, pointer: Frame['pointer']): Promise<Result> {
  const { device, kind, built, program, job, loaded, seconds, frames: frame } = session;
  const launches = launchesFor(job, program, { index: frame, seconds, pointer });
  session.frames++;
  const output = await loaded.run(program, { launches, timed: true });
  await device.finish();
  const memory = (name: string) => {
    const actual = swapped(job, name, frame);
    return own(loaded.buffers, actual) ?? (own(loaded.images, actual) as DeviceImage);
  };
  return { device, kind, built, job, output, frame, memory };
}

/** Goes back to where the animation was paused, so that dragging a slider does not move it on. */
export async function rewind(session: Session): Promise<void> {
  const { loaded, paused } = session;
  if (!paused) {
    session.paused = { ...(await loaded.read()), frames: session.frames };
    return;
  }
  for (const [name, data] of Object.entries(paused.buffers)) own(loaded.buffers, name)?.write(data);
  for (const [name, data] of Object.entries(paused.images)) own(loaded.images, name)?.write(data);
  session.frames = paused.frames;
}
