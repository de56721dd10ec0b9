// Puts the user's own data in a job. The sizes that its buffer or image follows then take their values from it.

import type { JobBuffer, JobImage } from 'kernport/webgpu';
import { lengthOf, names, own, type PlaygroundJob, roomFor, volume, withData } from '../job/job.js';
import { follow, sizesOf, withSizeSplit, withSizes } from '../job/sizes/follow.js';
import { evaluate, formulaText, namesIn, parseFormula, type Sizes, type Term } from '../job/sizes/formula.js';
import { dataPlace } from '../job/sizes/places.js';
import { count } from '../ui/units.js';

export interface Changed {
  job: PlaygroundJob;
  /** What became of the sizes, in a sentence. */
  news: string;
}

/** `contents` are typed values or raw bytes, from a table with this many columns or from a plain list. */
export function withValues(
  job: PlaygroundJob,
  name: string,
  contents: Pick<JobBuffer, 'data' | 'base64'>,
  columns = 1,
): Changed {
  const { type, dims, vector, about } = own(job.buffers, name) as JobBuffer;
  const length = lengthOf({ type, ...contents });
  if (!Number.isInteger(length)) throw new Error(`The bytes are not a whole number of ${type} values.`);
  const { formula, numbers } = dataPlace(job, name);
  const [term] = parseFormula(formula ?? '1') as [Term];
  const lanes = dims ? lengthOf(own(job.buffers, name) as JobBuffer) / volume(dims) : term.factor;
  const cells = length / lanes;
  if (dims && !Number.isInteger(cells)) throw new Error(`Each cell of ${name} takes ${lanes} values.`);

  const grid = columns > lanes ? [columns / lanes, length / columns] : undefined;
  const keepsShape = !grid && volume(numbers) === (dims ? cells : length);
  const sides = grid ?? [cells, 1];
  const newDims = dims && (keepsShape ? dims : dims.length === 1 ? [cells] : sides);
  const buffer = { type, dims: newDims, vector, about, ...contents };
  const [first = '', second] = formula ? namesIn(formula) : [];
  const product = ((length - term.addend) * term.divisor) / lanes;
  const solved: Sizes =
    second === undefined
      ? { [first]: Math.round(product ** (1 / Math.max(term.names.length, 1))) }
      : { [first]: sides[0] as number, [second]: sides[1] as number };
  return resized(withGiven(job, name, buffer), name, keepsShape ? [{}, solved] : [solved]);
}

/** `picture` is a buffer or image that holds one of this size. */
export function withPicture(
  job: PlaygroundJob,
  name: string,
  picture: JobBuffer | JobImage,
  [width, height]: readonly [number, number],
): Changed {
  const before = dataPlace(job, name).formula;
  const named = before ? namesIn(before) : [];
  const [first = '', second = first] = named;
  const terms = before ? parseFormula(before) : [];
  let roomy = job;
  let solved: Sizes = { [first]: width, [second]: height };
  if ('type' in picture && !picture.dims && terms.length === 1) {
    // Buffers that were as long as this one get as many channels.
    const factor = lengthOf(picture) / (width * height);
    const after = formulaText(terms.map((term) => ({ ...term, factor })));
    const alike = names(job).filter((other) => dataPlace(job, other).formula === before);
    for (const other of alike) roomy = follow(roomy, dataPlace(roomy, other), after);

    const isTaken = (size: string) => own(sizesOf(job), size) !== undefined;
    if (terms[0]?.names.length === 1) solved = { [first]: width * height };
    if (terms[0]?.names.length === 1 && !isTaken('width') && !isTaken('height')) {
      solved = { width, height };
      roomy = withSizeSplit(roomy, first, solved);
    }
  }
  return resized(withGiven(roomy, name, picture), name, [solved]);
}

/** How many values a pixel of this buffer has, as far as its type or its formula tells. */
export function channelsOf(job: PlaygroundJob, name: string, lanes: number): number {
  const { vector } = own(job.buffers, name) as JobBuffer;
  const [term] = parseFormula(dataPlace(job, name).formula ?? '1') as [Term];
  return vector ? roomFor(vector) : Math.max(roomFor(lanes), term.factor);
}

/** A formula that no longer held would come back to life with given data, so it is dropped first. */
function withGiven(job: PlaygroundJob, name: string, data: JobBuffer | JobImage): PlaygroundJob {
  const { formula } = dataPlace(job, name);
  const filled = withData(job, name, data);
  const place = dataPlace(filled, name);
  return place.set(filled, place.numbers, formula);
}

/** Takes the first of the candidates with which the formula gives the data's size. */
function resized(job: PlaygroundJob, name: string, candidates: readonly Sizes[]): Changed {
  const { formula, numbers } = dataPlace(job, name);
  if (!formula) return { job, news: 'It follows no size, so the launches and the other data keep theirs.' };
  const solves = (changes: Sizes) =>
    Object.values(changes).every((size) => Number.isInteger(size) && size > 0) &&
    String(evaluate(formula, { ...sizesOf(job), ...changes })) === String(numbers);
  const solution = candidates.find(solves);
  if (!solution) return { job, news: `That does not fit ${formula}, so the sizes are as they were.` };
  const sized = withSizes(job, solution);
  const facts = namesIn(formula).map((size) => `${size} is ${count(own(sizesOf(sized), size) ?? 0)}`);
  return { job: sized, news: `Now ${facts.join(' and ')}.` };
}
