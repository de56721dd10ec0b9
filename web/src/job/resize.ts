// A size is changed in one place, and what had the same size follows.

import type { JobArgument, JobBuffer, JobImage, JobLaunch } from 'kernport/webgpu';
import { own, type PlaygroundJob, uses, valueArgument, volume } from './job.js';

type Sizes = readonly number[];

/** Changes a launch's global size, the generated data of its own that has a cell for each work-item, and its counts. */
export function withGlobalSize(job: PlaygroundJob, launch: JobLaunch, global: Sizes): PlaygroundJob {
  checkSizes(global);
  const reranked = (sizes: Sizes | undefined, missing: number) =>
    sizes && global.map((_, axis) => sizes[axis] ?? missing);
  const args = Array.isArray(launch.args)
    ? launch.args
    : mapValues(launch.args as Record<string, JobArgument>, (value, name) =>
        recounted(name, value, launch.global, global),
      );
  const resized = {
    ...launch,
    global,
    local: reranked(launch.local, 1),
    offset: reranked(launch.offset, 0),
    args,
  };

  const follows = (name: string, contents: JobBuffer | JobImage) =>
    isGenerated(contents) && job.launches.every((other) => uses(other, name) === (other === launch));
  const buffers = mapValues(job.buffers, (buffer, name) => {
    const lanes = (buffer.length ?? 0) / volume(launch.global);
    if (!follows(name, buffer) || ![1, 2, 3, 4, 8, 16].includes(lanes)) return buffer;
    const fill = buffer.fill?.kind === 'picture' ? { ...buffer.fill, width: global[0] } : buffer.fill;
    return { ...buffer, length: lanes * volume(global), fill };
  });
  const images = mapValues(job.images, (image, name) => {
    const isCovered =
      follows(name, image) && image.size.every((size, axis) => size === (launch.global[axis] ?? 1));
    return isCovered ? { ...image, size: image.size.map((_, axis) => global[axis] ?? 1) } : image;
  });
  return {
    ...job,
    buffers,
    images,
    launches: job.launches.map((other) => (other === launch ? resized : other)),
  };
}

/** Changes the RenderScript launches and the generated allocations that have these dimensions. */
export function withDims(job: PlaygroundJob, before: Sizes, dims: Sizes): PlaygroundJob {
  checkSizes(dims);
  const follows = (other: Sizes | undefined) => String(other) === String(before);
  const buffers = mapValues(job.buffers, (buffer) => {
    const length = buffer.length && (buffer.length / volume(before)) * volume(dims);
    return isGenerated(buffer) && follows(buffer.dims) ? { ...buffer, dims, length } : buffer;
  });
  const launches = job.launches.map((it) => ('forEach' in it && follows(it.dims) ? { ...it, dims } : it));
  return { ...job, buffers, launches };
}

/** Makes room for a picture of this size in a buffer or image, before its contents are replaced. */
export function withRoomFor(job: PlaygroundJob, name: string, size: Sizes): PlaygroundJob {
  const dims = own(job.buffers, name)?.dims;
  if (dims) return withDims(job, dims, size);
  const launch = job.launches.find(
    (it): it is JobLaunch => 'kernel' in it && it.global.length === 2 && uses(it, name),
  );
  return launch ? withGlobalSize(job, launch, size) : job;
}

/** An integer whose name and value say that it is one of the sizes. */
function recounted(name: string, argument: JobArgument, before: Sizes, after: Sizes): JobArgument {
  const axis = /height|rows|^h$/i.test(name) ? 1 : /^[nw]$|width|col|size|count|num|len/i.test(name) ? 0 : -1;
  const [type = '', values] = Object.entries(argument)[0] ?? [];
  const isSize = axis >= 0 && /^[iu](32|64)$/.test(type) && String(values) === String(before[axis] ?? 1);
  return isSize ? valueArgument(type, [after[axis] ?? 1]) : argument;
}

function checkSizes(sizes: Sizes): void {
  if (!(volume(sizes) > 0)) throw new Error('This takes one to three sizes, each at least 1.');
}

function isGenerated({ data, base64 }: JobBuffer | JobImage): boolean {
  return !data && !base64;
}

function mapValues<T>(
  record: Readonly<Record<string, T>> | undefined,
  change: (value: T, name: string) => T,
) {
  return (
    record && Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value, name)]))
  );
}
