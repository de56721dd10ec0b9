// A program and its data on the device, and the frames that they go through.

import type {
  Device,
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

export interface Session {
  device: Device;
  built: Output;
  program: Program;
  job: PlaygroundJob;
  loaded: LoadedJob;
  frames: number;
  seconds: number;
  /** While paused, the data from which each change of the job draws the next frame again. */
  paused?: Pick<JobResult, 'buffers' | 'images'> & { frames: number };
}

export interface Result {
  device: Device;
  built: Output;
  job: PlaygroundJob;
  output: LaunchResult;
  frame: number;
  memory(name: string): DeviceBuffer | DeviceImage;
}

export async function nextFrame(session: Session, pointer: Frame['pointer']): Promise<Result> {
  const { device, built, program, job, loaded, seconds, frames: frame } = session;
  const launches = launchesFor(job, program, { index: frame, seconds, pointer });
  session.frames++;
  const output = await loaded.run(program, { launches, timed: true });
  await device.gpuDevice.queue.onSubmittedWorkDone();
  const memory = (name: string) => {
    const actual = swapped(job, name, frame);
    return own(loaded.buffers, actual) ?? (own(loaded.images, actual) as DeviceImage);
  };
  return { device, built, job, output, frame, memory };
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
