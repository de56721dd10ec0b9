// Runs one check on the case runner's targets, and finds its worst error.

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { root } from '../../scripts/support/shell.js';
import { irFor } from '../runner/ir.js';
import { standard } from '../runner/matrix.js';
import { buildHost } from '../runner/run.js';
import { boundOf } from './checks.js';
import { errorInUlps, roundTo } from './exact.js';
import { formats, smallestNormal } from './formats.js';
import { inputsFor } from './inputs.js';

export async function openTargets(names) {
  names.forEach(buildHost);
  const open = async (name) => ({ name, ...(await (await import(`../runner/targets/${name}.js`)).open()) });
  return Promise.all(names.map(open));
}

/** Returns the worst `error` in ULP on any of the targets, and a `failure` if that is out of bounds. */
export async function measure(targets, check, type, sampling) {
  const format = formats[type];
  const inputs = inputsFor(check, format, sampling);
  const { ir, job, decode } = await prepare(check, format, inputs);
  const outputs = [];
  for (const target of targets) outputs.push(Array.from((await target.run(ir, job, {})).buffers.out, decode));

  let worst = { error: -1 };
  for (const [index, input] of inputs.entries()) {
    const results = outputs.map((output) => output[index]);
    for (const [which, got] of results.entries()) {
      if (results.findIndex((other) => Object.is(other, got)) < which) continue;
      const error = errorOf(check, format, input, got);
      if (!(error <= worst.error)) worst = { error, input, got, target: targets[which].name };
    }
  }
  const { error, target, ...values } = worst;
  if (error <= boundOf(check, type)) return { error };
  const details = inspect(values, { breakLength: Infinity });
  return { error, failure: `${check.name} for ${type} on ${target} is off by ${error} ULP: ${details}` };
}

async function prepare(check, format, inputs) {
  const result = check.result ?? format.name;
  const source = `
    #pragma OPENCL EXTENSION cl_khr_fp16 : enable
    kernel void run(global const T *xs, global const int *ns, global const long *ls, global ${result} *out) {
      size_t id = get_global_id(0);
      T x = xs[3 * id], y = xs[3 * id + 1], z = xs[3 * id + 2], t;
      int n = ns[id], i;
      long l = ls[id];
      out[id] = (${check.code});
    }`.replace(/(?<![A-Z])T(?![A-Z])/g, format.name);

  const stored = (bits) => (typeof bits === 'bigint' ? String(bits) : bits);
  const buffers = {
    xs: {
      type: format.buffer,
      data: inputs.flatMap(({ x, y, z }) => [x, y, z].map(format.encode).map(stored)),
    },
    ns: { type: 'i32', data: inputs.map(({ n }) => n) },
    ls: { type: 'i64', data: inputs.map(({ l }) => String(l)) },
    out: { type: formats[result]?.buffer ?? 'i64', length: inputs.length },
  };
  const args = Object.keys(buffers).map((buffer) => ({ buffer }));
  const job = { buffers, launches: [{ kernel: 'run', global: [inputs.length], args }] };
  return { ir: await compileSource(source), job, decode: formats[result]?.decode ?? BigInt };
}

async function compileSource(source) {
  const folder = join(root, '.cache/accuracy');
  const path = join(folder, `${createHash('sha256').update(source).digest('hex').slice(0, 16)}.cl`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, source);
  return readFileSync(await irFor(path, ['-cl-std=CL1.2'], standard));
}

/** A result that must be correctly rounded has an error of 0 or Infinity. */
function errorOf(check, format, input, got) {
  const bound = boundOf(check, format.name);
  const result = formats[check.result ?? format.name];

  function errorFor(operands) {
    const exact = check.exact(operands, format);
    if (!result) return got === BigInt(exact) ? 0 : Infinity;
    const rounded = roundTo(result, exact, check.mode);
    if (result.flushes && Math.abs(rounded) <= smallestNormal(result)) {
      // The sign of a zero may be lost only along with a subnormal, and fmin may pass one through.
      const underflows = rounded !== 0 || errorInUlps(result, got, exact) !== Infinity;
      if (operands === input ? got === 0 && underflows : Math.abs(got) < smallestNormal(result)) return 0;
    }
    if (bound === 0) return Object.is(got, rounded) ? 0 : Infinity;
    return errorInUlps(result, got, exact, check.floor);
  }

  const error = errorFor(input);
  if (!format.flushes || error <= 0.5) return error;
  return Math.min(error, ...withSubnormalsFlushed(check, format, input).map(errorFor));
}

/** The input with each choice of its subnormal operands as zeros. */
function withSubnormalsFlushed(check, format, input) {
  const operands = ['x', 'y', 'z'].filter((name) => new RegExp(`\\b${name}\\b`).test(check.code));
  return operands
    .filter((name) => input[name] !== 0 && Math.abs(input[name]) < smallestNormal(format))
    .reduce(
      (all, name) => all.flatMap((one) => [one, { ...one, [name]: 0 }, { ...one, [name]: -0 }]),
      [input],
    )
    .slice(1);
}
