import type { ScalarType } from '../../index.js';
import { channelTypes, extent, rowPitch, shapeFault, valueCount } from '../formats.js';
import { samplerFault } from '../sampler.js';
import { arrayTypes, fits, isScalarType } from '../scalars.js';
import { bufferLength, givenLength } from './contents.js';
import type { Job, JobBuffer, JobContents, JobImage } from './types.js';

/** The bytes that a job's buffers and images may take together. */
const maxJobMemory = 2 ** 30;

/**
 * Returns the value as a job.
 * @throws {TypeError} that names the field that is wrong, or a `RangeError` for too much memory.
 */
export function checkJob(value: unknown): Job {
  const job = object(value, '');
  const { version = 1, source = '', flags = [] } = job;
  expect(version === 1, 'version', '1, the only one that this release reads');
  expect(typeof source === 'string', 'source', 'the name of a file');
  for (const [index, flag] of list(flags, 'flags').entries()) {
    expect(typeof flag === 'string', `flags[${index}]`, 'a string');
  }

  const buffers = byName(job.buffers, 'buffers');
  const images = byName(job.images, 'images');
  let memory = 0;
  for (const [name, buffer] of Object.entries(buffers)) memory += checkBuffer(buffer, `buffers.${name}`);
  for (const [name, image] of Object.entries(images)) memory += checkImage(image, `images.${name}`);
  checkMemory(memory);
  const structBuffers = byName(job.structBuffers, 'structBuffers');
  for (const [name, buffer] of Object.entries(structBuffers)) {
    expect(!Object.hasOwn(buffers, name), `structBuffers.${name}`, 'named otherwise than all `buffers`');
    checkStructBuffer(buffer, `structBuffers.${name}`);
  }

  const allBuffers = { ...buffers, ...structBuffers };
  for (const [index, launch] of list(job.launches, 'launches').entries()) {
    const path = `launches[${index}]`;
    const call = scriptCalls.find(([kind]) => kind in object(launch, path));
    if (call) checkScriptCall(launch, path, call, { buffer: buffers, image: images });
    else checkLaunch(launch, path, { buffer: allBuffers, image: images });
  }
  return value as Job;
}

/** @internal */
export function checkMemory(bytes: number): void {
  if (bytes > maxJobMemory) {
    throw new RangeError(
      `The job's buffers and images take ${bytes} bytes, but the limit is ${maxJobMemory}.`,
    );
  }
}

type Fields = Record<string, unknown>;
type Names = Record<'buffer' | 'image', Fields>;

/** The fields of each kind of call of a script. The first names it. */
const scriptCalls = [
  ['forEach', 'inputs', 'output', 'dims', 'region'],
  ['invoke', 'args'],
  ['reduce', 'inputs', 'output', 'region'],
] as const;
const contentFields = ['data', 'base64', 'fill', 'about'];
const typeNames = Object.keys(arrayTypes).join(', ');

/** Returns its size in bytes. */
function checkBuffer(value: unknown, path: string): number {
  const buffer = object(value, path, [
    'type',
    'length',
    'dims',
    'vector',
    'format',
    'mipmaps',
    ...contentFields,
  ]);
  const { type, length, dims, vector, format = '', mipmaps = false } = buffer;
  expect(isScalarType(type), `${path}.type`, `one of ${typeNames}. Structs go in \`structBuffers\``);
  expect(length === undefined || isCount(length, 0), `${path}.length`, 'a whole number');
  if (dims !== undefined) checkSizes(dims, `${path}.dims`, 1);
  expect(vector === undefined || isCount(vector, 1, 4), `${path}.vector`, '1, 2, 3 or 4');
  expect(typeof format === 'string', `${path}.format`, "a format's name");
  expect(typeof mipmaps === 'boolean', `${path}.mipmaps`, 'true or false');
  checkContents(buffer, path, type, bufferFills);
  const { fill } = value as JobBuffer;
  expect(fill?.kind !== 'picture' || (fill.width ?? dims) !== undefined, `${path}.fill.width`, 'given');
  const count = bufferLength(value as JobBuffer);
  expect(count !== undefined, path, 'given a `length`, `data` or `base64`');
  checkCount(buffer, path, type, count);
  return count * arrayTypes[type].BYTES_PER_ELEMENT;
}

/** Its fields and its size are the program's to tell. */
function checkStructBuffer(value: unknown, path: string): void {
  const { type, length, data } = object(value, path, ['type', 'length', 'data', 'about']);
  expect(typeof type === 'string', `${path}.type`, "a struct's name");
  expect(length !== undefined || data !== undefined, path, 'given a `length` or `data`');
  expect(length === undefined || isCount(length, 0), `${path}.length`, 'a whole number');
  if (data === undefined) return;
  const structs = list(data, `${path}.data`);
  for (const [index, struct] of structs.entries()) object(struct, `${path}.data[${index}]`);
  expect(structs.length === (length ?? structs.length), `${path}.data`, `${length} structs long`);
}

/** Returns its size in bytes. */
function checkImage(value: unknown, path: string): number {
  const image = object(value, path, ['kind', 'size', 'order', 'channelType', ...contentFields]);
  const fault = shapeFault(image);
  if (fault) expect(false, `${path}.${fault[0]}`, fault[1]);
  const shape = value as JobImage;
  const { scalar } = channelTypes[shape.channelType];
  checkContents(image, path, scalar, imageFills);
  checkCount(image, path, scalar, valueCount(shape));
  const [, height, depth] = extent(shape);
  return rowPitch(shape) * height * depth;
}

function checkCount(contents: JobContents, path: string, type: ScalarType, count: number): void {
  const given = givenLength(contents, type) ?? count;
  const field = `${path}.${contents.data ? 'data' : 'base64'}`;
  expect(Number.isInteger(given), field, `a whole number of ${type} values`);
  expect(given === count, field, `${count} values long, not ${given}`);
}

/** The settings of each kind of fill. An image has a width and channels of its own. */
const bufferFills = {
  ramp: ['start', 'step'],
  random: ['seed', 'min', 'max'],
  picture: ['width', 'channels'],
};
const imageFills = { ...bufferFills, picture: [] };

function checkContents(contents: Fields, path: string, type: ScalarType, fills: typeof bufferFills): void {
  const { data, base64, fill } = contents;
  const given = [data, base64, fill].filter((field) => field !== undefined);
  expect(given.length <= 1, path, 'given only one of `data`, `base64` and `fill`');
  if (data !== undefined) checkNumbers(data, `${path}.data`, type);
  if (base64 !== undefined) {
    const valid =
      typeof base64 === 'string' && base64.length % 4 === 0 && !/[^A-Za-z0-9+/=]|=[^=]|===/.test(base64);
    expect(valid, `${path}.base64`, 'padded Base64 text');
  }
  if (fill === undefined) return;
  const { kind, ...settings } = object(fill, `${path}.fill`);
  const known = kind === 'ramp' || kind === 'random' || kind === 'picture';
  expect(known, `${path}.fill.kind`, 'ramp, random or picture');
  object(fill, `${path}.fill`, ['kind', ...fills[kind]]);
  for (const [name, setting] of Object.entries(settings)) {
    if (setting === undefined) continue;
    const field = `${path}.fill.${name}`;
    if (name === 'width') expect(isCount(setting, 1), field, 'a positive whole number');
    else if (name === 'channels') expect(isCount(setting, 1, 4), field, '1, 2, 3 or 4');
    else if (name === 'seed') expect(isCount(setting, 0, 2 ** 32 - 1), field, 'a whole number below 2^32');
    else expect(typeof setting === 'number' && Math.abs(setting) < 1e38, field, 'a number within ±1e38');
  }
}

function checkLaunch(value: unknown, path: string, names: Names): void {
  const launch = object(value, path, ['kernel', 'global', 'local', 'offset', 'shared', 'args', 'about']);
  expect(typeof launch.kernel === 'string', `${path}.kernel`, "a kernel's name");
  const { length } = checkSizes(launch.global, `${path}.global`, 0);
  for (const field of ['local', 'offset']) {
    if (launch[field] === undefined) continue;
    const sizes = checkSizes(launch[field], `${path}.${field}`, field === 'local' ? 1 : 0);
    expect(sizes.length === length, `${path}.${field}`, `as long as \`global\`, which has ${length}`);
  }
  expect(isCount(launch.shared ?? 0, 0), `${path}.shared`, 'a number of bytes');
  eachValue(launch.args, `${path}.args`, (argument, field) => checkArgument(argument, field, names));
}

function checkScriptCall(
  value: unknown,
  path: string,
  fields: (typeof scriptCalls)[number],
  names: Names,
): void {
  const [kind] = fields;
  const launch = object(value, path, [...fields, 'globals', 'about']);
  const checkName = (name: unknown, field: string) =>
    expect(typeof name === 'string' && Object.hasOwn(names.buffer, name), field, 'a name in `buffers`');
  expect(typeof launch[kind] === 'string', `${path}.${kind}`, "a kernel's name");
  const { inputs = [] } = launch;
  for (const [index, input] of list(inputs, `${path}.inputs`).entries()) {
    checkName(input, `${path}.inputs[${index}]`);
  }
  if (launch.output !== undefined || kind === 'reduce') checkName(launch.output, `${path}.output`);
  if (launch.dims !== undefined) checkSizes(launch.dims, `${path}.dims`, 1);
  if (launch.region !== undefined) {
    const region = object(launch.region, `${path}.region`, ['start', 'end']);
    for (const field of ['start', 'end']) checkSizes(region[field], `${path}.region.${field}`, 0);
  }
  const checkValue = (value: unknown, field: string) => {
    const { buffer, sampler, ...others } = object(value, field, [
      'buffer',
      'sampler',
      ...Object.keys(arrayTypes),
    ]);
    if (buffer !== undefined) checkName(buffer, `${field}.buffer`);
    // The script's runtime checks a sampler's settings.
    if (sampler !== undefined && !buffer && Object.keys(others).length === 0)
      object(sampler, `${field}.sampler`);
    else checkArgument(value, field, names);
  };
  eachValue(byName(launch.globals, `${path}.globals`), `${path}.globals`, checkValue);
  eachValue(launch.args, `${path}.args`, checkValue);
}

function eachValue(given: unknown, path: string, check: (value: unknown, path: string) => void): void {
  const values = given === undefined ? [] : given;
  expect(typeof values === 'object' && values !== null, path, 'a list, or an object by name');
  for (const [key, value] of Array.isArray(values) ? values.entries() : Object.entries(values)) {
    check(value, Array.isArray(values) ? `${path}[${key}]` : `${path}.${key}`);
  }
}

function checkArgument(argument: unknown, path: string, names: Names): void {
  const forms = `an object with one field: buffer, image, local, sampler, struct or a type (${typeNames})`;
  const entries = typeof argument === 'object' && argument !== null ? Object.entries(argument) : [];
  const [kind, value]: [string?, unknown?] = entries.length === 1 && entries[0] ? entries[0] : [];
  const field = `${path}.${kind}`;
  if (kind === 'buffer' || kind === 'image') {
    const known = typeof value === 'string' && Object.hasOwn(names[kind], value);
    expect(known || (kind === 'buffer' && value === null), field, `a name in \`${kind}s\``);
  } else if (kind === 'local') {
    expect(isCount(value, 0), field, 'a number of bytes');
  } else if (kind === 'struct') {
    object(value, field);
  } else if (kind === 'sampler') {
    const fault = samplerFault(object(value, field, ['normalized', 'addressing', 'filter']));
    if (fault) expect(false, `${field}.${fault[0]}`, fault[1]);
  } else {
    expect(isScalarType(kind), path, forms);
    checkNumbers(value, field, kind);
  }
}

function checkNumbers(value: unknown, path: string, type: ScalarType): void {
  const wrong = list(value, path).findIndex((number) => !fits(type, number));
  const form = type.endsWith('64') && type !== 'f64' ? ', written as a string if it is beyond 2^53' : '';
  expect(wrong < 0, `${path}[${wrong}]`, `a number that fits ${type}${form}`);
}

function checkSizes(value: unknown, path: string, least: number): unknown[] {
  const sizes = list(value, path);
  const valid =
    sizes.length >= 1 && sizes.length <= 3 && sizes.every((size) => isCount(size, least, 2 ** 32 - 1));
  expect(valid, path, `a list of 1 to 3 whole numbers from ${least} to 2^32 - 1`);
  return sizes;
}

function isCount(value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

/** An optional object whose keys are the user's. */
function byName(value: unknown, path: string): Fields {
  return value === undefined ? {} : object(value, path);
}

/** A field that is not `allowed` is most likely misspelled. */
function object(value: unknown, path: string, allowed?: readonly string[]): Fields {
  expect(typeof value === 'object' && value !== null && !Array.isArray(value), path, 'an object');
  const unknown = allowed && Object.keys(value).find((key) => !allowed.includes(key));
  if (unknown !== undefined) {
    throw new TypeError(
      `The job's \`${path}.${unknown}\` is unknown. The fields here are ${allowed?.join(', ')}.`,
    );
  }
  return value as Fields;
}

function list(value: unknown, path: string): unknown[] {
  expect(Array.isArray(value), path, 'a list');
  return value;
}

function expect(condition: boolean, path: string, what: string): asserts condition {
  if (!condition) throw new TypeError(`${path ? `The job's \`${path}\`` : 'A job'} must be ${what}.`);
}
