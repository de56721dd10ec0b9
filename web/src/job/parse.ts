import { checkJob } from 'kernport/webgpu';
import { names, type PlaygroundJob, pixelForms, viewForms } from './job.js';

/** Throws an error that names the field that is wrong. */
export function parseJob(text: string): PlaygroundJob {
  const job: PlaygroundJob = checkJob(JSON.parse(text));
  for (const [field, value] of Object.entries(job)) {
    expect(isPrintable(value, maxDepth), field, `nested at most ${maxDepth} deep, with finite numbers`);
  }
  const { view = {}, animation = {}, sliders = {} } = job;
  for (const [field, value] of Object.entries({ view, animation, sliders })) {
    expect(typeof value === 'object' && value !== null && !Array.isArray(value), field, 'an object');
  }

  const { show = '', as = 'table', width = 1, pixels = 'values' } = view;
  const { time = '', pointer = '', swap = [] } = animation;
  const named = { 'view.show': show, 'animation.time': time, 'animation.pointer': pointer };
  for (const [field, name] of Object.entries(named)) expect(typeof name === 'string', field, 'a name');
  expect(viewForms.includes(as), 'view.as', `one of ${viewForms.join(', ')}`);
  expect(pixelForms.includes(pixels), 'view.pixels', `one of ${pixelForms.join(', ')}`);
  expect(Number.isInteger(width) && width > 0, 'view.width', 'a positive whole number');

  const known = new Set(names(job));
  const swapsNames = Array.isArray(swap) && swap.every((pair) => isPair(pair, (name) => known.has(name)));
  expect(swapsNames, 'animation.swap', 'a list of pairs of buffers or images');
  for (const [name, ends] of Object.entries(sliders)) {
    expect(isPair(ends, Number.isFinite), `sliders.${name}`, 'two numbers');
  }
  return job;
}

const maxDepth = 16;

/** Whether the form can write the value back as it was. */
function isPrintable(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((member) => isPrintable(member, depth - 1));
}

function isPair<T>(pair: readonly T[], test: (item: T) => boolean): boolean {
  return Array.isArray(pair) && pair.length === 2 && pair.every(test);
}

function expect(valid: boolean, field: string, what: string): void {
  if (!valid) throw new TypeError(`The job's \`${field}\` must be ${what}.`);
}
