import {
  argumentFor,
  lengthOf,
  memoryName,
  names,
  own,
  type PlaygroundJob,
  scalarSize,
  uses,
  type View,
  volume,
} from '../job/job.js';
import { parseFormula } from '../job/sizes/formula.js';
import { dataPlace } from '../job/sizes/places.js';
import { elementType } from '../job/types.js';
import type { Result } from '../run/session.js';
import { typeOf } from './elements.js';

/** The user's choices, then the job's, and then what suits the data. There is none without data. */
export function completeView({ job, built }: Result, chosen: View): Required<View> | undefined {
  const outputs = job.launches.flatMap((launch) => {
    if (!('kernel' in launch)) return ('output' in launch && launch.output) || [];
    const parameters = built.module?.kernels.find(({ name }) => name === launch.kernel)?.arguments ?? [];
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
  const length = buffer ? lengthOf(buffer) : 0;
  const grid = gridOf(job, show);
  const type = typeOf(job, show);
  const { room = 1, struct } = elementType(job, built, show) ?? {};
  const perPixel = grid ? length / volume(grid) : room;
  const isRgba8 = scalarSize(type) === 1 && perPixel === 4;
  const isRgbaFloat = type === 'f32' && perPixel === 4;
  const pixels = asked.pixels ?? (isRgba8 ? 'rgba8' : isRgbaFloat ? 'rgbaFloat' : 'values');
  const square = Math.ceil(Math.sqrt(length / perPixel)) || 1;
  // Shades have a pixel for each value.
  const gridWidth = grid && grid[0] * (pixels === 'values' && Number.isInteger(perPixel) ? perPixel || 1 : 1);
  return {
    show,
    as: asked.as ?? (!buffer || (!struct && (grid?.[1] ?? 0) >= 32) ? 'picture' : 'table'),
    width: asked.width ?? gridWidth ?? square,
    pixels,
  };
}

/** The columns and rows of data that has two dimensions, by its own sizes or else by its last launch's. */
export function gridOf(job: PlaygroundJob, name: string): [number, number] | undefined {
  const { formula, numbers } = dataPlace(job, name);
  const named = formula ? parseFormula(formula).flatMap(({ names }) => names) : [];
  const launch = job.launches.findLast((launch) => uses(launch, name));
  const candidates = [
    numbers,
    named.map((size) => own(job.follows?.sizes, size) ?? 0),
    launch && 'global' in launch ? launch.global : [],
  ];
  const [columns, rows] = candidates.find((sides) => sides.length >= 2) ?? [];
  return columns && rows ? [columns, rows] : undefined;
}
