import type { JobBuffer, JobImage, JobLaunch } from 'kernport/webgpu';
import { type PlaygroundJob, uses } from './job.js';

/** Changes a launch's global size. Generated data of its own with a cell for each work-item follows. */
export function withGlobalSize(job: PlaygroundJob, index: number, global: number[]): PlaygroundJob {
  const launch = job.launches[index] as JobLaunch;
  const reranked = (sizes: readonly number[] | undefined, missing: number) =>
    sizes && global.map((_, axis) => sizes[axis] ?? missing);
  const resized = { ...launch, global, local: reranked(launch.local, 1), offset: reranked(launch.offset, 0) };
  const launches = job.launches.with(index, resized);
  if (!(volume(global) > 0)) throw new Error('This takes one to three sizes, each at least 1.');

  const follows = (name: string, { data, base64 }: JobBuffer | JobImage) =>
    !data && !base64 && job.launches.every((other, at) => uses(other, name) === (at === index));
  const each = <T extends JobBuffer | JobImage>(
    all: Readonly<Record<string, T>> | undefined,
    resize: (it: T) => T,
  ) =>
    all &&
    Object.fromEntries(Object.entries(all).map(([name, it]) => [name, follows(name, it) ? resize(it) : it]));
  const buffers = each(job.buffers, (buffer) => {
    const lanes = (buffer.length ?? 0) / volume(launch.global);
    if (![1, 2, 3, 4, 8, 16].includes(lanes)) return buffer;
    const fill = buffer.fill?.kind === 'picture' ? { ...buffer.fill, width: global[0] } : buffer.fill;
    return { ...buffer, length: lanes * volume(global), fill };
  });
  const images = each(job.images, (image) => {
    const isCovered = image.size.every((size, axis) => size === (launch.global[axis] ?? 1));
    return isCovered ? { ...image, size: image.size.map((_, axis) => global[axis] ?? 1) } : image;
  });
  return { ...job, buffers, images, launches };
}

function volume(sizes: readonly number[]): number {
  return sizes.reduce((product, size) => product * size, 1);
}
