import { argumentFor, memoryName, names, own, uses, type View } from '../job/job.js';
import type { Result } from '../run/runner.js';
import { scalarSize, typeOf } from './elements.js';

/** The user's choices, then the job's, and then what suits the data. There is none without data. */
export function completeView({ job, built }: Result, chosen: View): Required<View> | undefined {
  const outputs = job.launches.flatMap((launch) => {
    if ('forEach' in launch) return launch.output ?? [];
    const parameters = built.webgpu?.kernels.find(({ name }) => name === launch.kernel)?.arguments ?? [];
    return parameters
      .filter(({ written, binding }) => written && binding !== undefined)
      .map((parameter) => memoryName(argumentFor(launch, parameter)));
  });
  const known = names(job);
  const show = [chosen.show, job.view?.show, outputs.at(-1), known[0]].find((name) =>
    known.includes(name as string),
  );
  if (show === undefined) return undefined;

  const asked = { ...(show === (job.view?.show ?? show) && job.view), ...chosen };
  const buffer = own(job.buffers, show);
  const range = job.launches.findLast((launch) => uses(launch, show));
  const [columns = 1, rows] = buffer?.dims ?? (range && 'global' in range ? range.global : []);
  const length = buffer?.length ?? buffer?.data?.length ?? 0;
  const type = typeOf(job, show);
  const bytesPerItem = (length * scalarSize(type)) / (columns * (rows ?? 1));
  const isRgba8 = type === 'u8' && (bytesPerItem === 4 || buffer?.vector === 4);
  const suited = isRgba8
    ? 'rgba8'
    : type === 'f32' && (bytesPerItem === 16 || buffer?.vector === 4)
      ? 'rgbaFloat'
      : 'values';
  const width = rows === undefined ? Math.ceil(Math.sqrt(columns)) : columns;
  return {
    show,
    as: asked.as ?? (!buffer || (rows ?? 0) >= 32 ? 'picture' : 'table'),
    width: asked.width ?? Math.max(1, width),
    pixels: asked.pixels ?? suited,
  };
}
