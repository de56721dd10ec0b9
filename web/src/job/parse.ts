import { checkJob } from 'kernport/webgpu';
import { type Follows, names, type PlaygroundJob, pixelForms, viewForms } from './job.js';
import { evaluate, sizeName } from './sizes/formula.js';

/** Throws an error that names the field that is wrong. */
export function parseJob(text: string): PlaygroundJob {
  const job: PlaygroundJob = checkJob(JSON.parse(text));
  for (const [field, value] of Object.entries(job)) {
    expect(isPrintable(value, maxDepth), field, `nested at most ${maxDepth} deep, with finite numbers`);
  }
  const { view = {}, animation = {}, sliders = {}, follows = {} } = job;
  expectObjects('', { view, animation, sliders, follows });
  checkFollows(follows);
  checkProgram(job.program);

  const { show = '', as = 'table', width = 1, pixels = 'values' } = view;
  const { time = '', pointer = '', swap = [] } = animation;
  const named = { 'view.show': show, 'animation.time': time, 'animation.pointer': pointer };
  for (const [field, name] of Object.entries(named)) expect(typeof name === 'string', field, 'a name');
  expect(viewForms.includes(as), 'view.as', `one of ${viewForms.join(', ')}`);
  expect(pixelForms.includes(pixels), 'view.pixels', `one of ${pixelForms.join(', ')}`);
  expect(Number.isInteger(width) && width > 0, 'view.width', 'a positive whole number');

  const known = new Set([...names(job), ...Object.keys(job.structBuffers ?? {})]);
  const swapsNames = Array.isArray(swap) && swap.every((pair) => isPair(pair, (name) => known.has(name)));
  expect(swapsNames, 'animation.swap', 'a list of pairs of buffers or images');
  for (const [name, ends] of Object.entries(sliders)) {
    expect(isPair(ends, Number.isFinite), `sliders.${name}`, 'two numbers');
  }
  return job;
}

function checkProgram(program: PlaygroundJob['program'] = false): void {
  if (program === false) return;
  expectObjects('', { program });
  const { args = [], stdin = '' } = program;
  const isText = (value: unknown) => typeof value === 'string';
  expect(Array.isArray(args) && args.every(isText), 'program.args', 'a list of strings');
  expect(isText(stdin), 'program.stdin', 'a string');
}

function checkFollows({ sizes = {}, data = {}, launches = [], types = {} }: Follows): void {
  expectObjects('follows.', { sizes, data, types });
  for (const [name, size] of Object.entries(sizes)) {
    expect(sizeName.test(name), `follows.sizes.${name}`, 'named with letters and digits');
    expect(Number.isInteger(size) && size > 0, `follows.sizes.${name}`, 'a positive whole number');
  }
  for (const [name, type] of Object.entries(types)) {
    const isType = typeof type === 'string' && /^[iuf]\d+(x[1-9]\d*)?$/.test(type);
    expect(isType, `follows.types.${name}`, 'a type such as f32 or u8x4');
  }

  const checkFormulas = (path: string, formulas: object) => {
    for (const [name, formula] of Object.entries(formulas)) {
      try {
        if (formula !== undefined) evaluate(formula, sizes);
      } catch {
        expect(false, path + name, 'a formula of the names in `follows.sizes`, such as "4 * n"');
      }
    }
  };
  checkFormulas('follows.data.', data);
  expect(Array.isArray(launches), 'follows.launches', 'a list');
  for (const [index, launch] of launches.entries()) {
    const path = `follows.launches[${index}]`;
    expectObjects('', { [path]: launch });
    const { global, args = {} } = launch;
    expectObjects(`${path}.`, { args });
    checkFormulas(`${path}.`, { global });
    checkFormulas(`${path}.args.`, args);
  }
}

function expectObjects(path: string, fields: object): void {
  for (const [field, value] of Object.entries(fields)) {
    expect(typeof value === 'object' && value !== null && !Array.isArray(value), path + field, 'an object');
  }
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
