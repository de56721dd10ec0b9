// What is measured. A check has:
//   code    an OpenCL expression of the operands in inputs.js; T is the type, and t and i take pointer results
//   exact   its true value
//   bound   the error that OpenCL allows for float, in ULP; without one it must be correctly rounded
// and may have:
//   types   the types it applies to, if not all
//   double  the bound for double, if it differs
//   half    the bound for half, if above 1
//   result  the type of the result, if not T
//   mode    the rounding mode, if not to the nearest
//   where   which inputs OpenCL defines it for
//   hard    changes to half the inputs that make them demanding
//   floor   the magnitude below which errors count as absolute

import { exponentOf, isZero, mp, roundTo, roundToWhole, scale, toNumber, withInteger } from './exact.js';
import { isNegative, near, smallest } from './formats.js';

const INT_MAX = 2 ** 31 - 1;
const INT_MIN = -(2 ** 31);
const MODES = ['rte', 'rtz', 'rtp', 'rtn'];

const isRegular = (x) => Number.isFinite(x) && x !== 0;
const halfTurns = (radians) => mp.div(radians, mp.const_pi());
const notBothZero = ({ x, y }) => x !== 0 || y !== 0;

const unary = (name, bound, exact = mp[name]) => ({ code: `${name}(x)`, bound, exact: ({ x }) => exact(x) });
const binary = (name, bound, exact = mp[name]) => ({
  code: `${name}(x, y)`,
  bound,
  exact: ({ x, y }) => exact(x, y),
});

/** Exponents that take the result across the whole range, where an error in the logarithm matters most. */
const widePowers = ({ x }, { maxExponent }, between) => ({
  x: Math.abs(x),
  y: between(-maxExponent, maxExponent) / Math.log2(Math.abs(x)),
});

const cancelling = ({ x }, { precision }, between) => ({ y: -x * (1 + 2 ** between(-precision, 0)) });

const arithmetic = [
  { code: 'x + y', exact: ({ x, y }) => mp.add(x, y), hard: cancelling },
  { code: 'x - y', exact: ({ x, y }) => mp.sub(x, y) },
  { code: 'x * y', exact: ({ x, y }) => mp.mul(x, y) },
  { code: 'x / y', exact: ({ x, y }) => mp.div(x, y), bound: 2.5, double: 0 },
  { code: 'fma(x, y, z)', exact: ({ x, y, z }) => mp.fma(x, y, z), hard: ({ x, y }) => ({ z: -x * y }) },
  { ...unary('sqrt', 3), double: 0 },
  unary('rsqrt', 2, (x) => mp.div(1, mp.sqrt(x))),
  unary('cbrt', 2),
  binary('hypot', 4),
  {
    code: '(x < y) + 2 * (x <= y) + 4 * (x == y) + 8 * (x != y)',
    name: 'x < y, x <= y, x == y, x != y',
    result: 'long',
    exact: ({ x, y }) => (x < y) + 2 * (x <= y) + 4 * (x === y) + 8 * (x !== y),
  },
];

const exponential = [
  ...['exp', 'exp2', 'exp10', 'expm1', 'log', 'log2', 'log10'].map((name) => unary(name, 3)),
  unary('log1p', 2),
  { ...binary('pow', 16), hard: widePowers },
  { ...binary('powr', 16, powr), hard: widePowers },
  { code: 'pown(x, n)', bound: 16, exact: ({ x, n }) => mp.pow(x, n) },
  { code: 'rootn(x, n)', bound: 16, exact: ({ x, n }) => rootn(x, n) },
];

const trigonometric = [
  ...['sin', 'cos', 'asin', 'acos', 'sinh', 'cosh', 'asinh', 'acosh'].map((name) => unary(name, 4)),
  ...['tan', 'atan', 'tanh', 'atanh'].map((name) => unary(name, 5)),
  { code: 'sincos(x, &t)', bound: 4, exact: ({ x }) => mp.sin(x) },
  { code: 'sincos(x, &t), t', bound: 4, exact: ({ x }) => mp.cos(x) },
  binary('atan2', 6),
  unary('sinpi', 4, sinpi),
  unary('cospi', 4, cospi),
  unary('tanpi', 6, (x) => mp.div(sinpi(x), cospi(x))),
  ...['asin', 'acos', 'atan'].map((name) => unary(`${name}pi`, 5, (x) => halfTurns(mp[name](x)))),
  binary('atan2pi', 6, (y, x) => halfTurns(mp.atan2(y, x))),
  { ...unary('degrees', 2, (x) => mp.mul(halfTurns(x), 180)), half: 2 },
  { ...unary('radians', 2, (x) => mp.mul(mp.div(x, 180), mp.const_pi())), half: 2 },
];

const lgamma = (x) => withInteger('lgamma', x).value;

// OpenCL sets no bound for lgamma: these are our own.
const special = [
  unary('erf', 16),
  unary('erfc', 16),
  unary('tgamma', 16, mp.gamma),
  { ...unary('lgamma', 16, lgamma), name: 'lgamma(x), x >= 0', where: ({ x }) => !(x < 0) },
  { ...unary('lgamma', 16, lgamma), name: 'lgamma(x), x < 0', where: ({ x }) => x < 0, floor: 16 },
  {
    code: 'lgamma_r(x, &i), i',
    result: 'long',
    where: ({ x }) => Number.isFinite(x),
    exact: ({ x }) => (x <= 0 && Number.isInteger(x) ? 0 : withInteger('lgamma', x).integer),
  },
];

const parts = [
  ...['floor', 'ceil', 'trunc', 'rint', 'round'].map((name) => unary(name)),
  unary('fabs', 0, mp.abs),
  { ...binary('copysign'), where: ({ y }) => !Number.isNaN(y) },
  { ...binary('fmin', 0, mp.min), where: notBothZero },
  { ...binary('fmax', 0, mp.max), where: notBothZero },
  { ...binary('minmag', 0, (x, y) => byMagnitude(x, y)?.[0] ?? mp.min(x, y)), where: notBothZero },
  { ...binary('maxmag', 0, (x, y) => byMagnitude(x, y)?.[1] ?? mp.max(x, y)), where: notBothZero },
  binary('fdim', 0, mp.dim),
  binary('fmod'),
  binary('remainder'),
  { code: 'remquo(x, y, &i)', exact: ({ x, y }) => mp.remainder(x, y) },
  { code: 'remquo(x, y, &i), i % 128', result: 'long', exact: ({ x, y }) => quotient(x, y) },
  { code: 'nextafter(x, y)', exact: ({ x, y }, format) => nextafter(format, x, y) },
  { code: 'ldexp(x, n)', exact: ({ x, n }) => scale(x, n) },
  { code: 'frexp(x, &i)', exact: ({ x }) => (isRegular(x) ? scale(x, -exponentOf(x) - 1) : x) },
  { code: 'frexp(x, &i), i', result: 'long', exact: ({ x }) => (isRegular(x) ? exponentOf(x) + 1 : 0) },
  {
    ...unary('ilogb', 0, (x) => (isRegular(x) ? exponentOf(x) : x === 0 ? INT_MIN : INT_MAX)),
    result: 'long',
  },
  unary('logb', 0, (x) => (isRegular(x) ? exponentOf(x) : Math.log(Math.abs(x)))),
  { code: 'modf(x, &t)', exact: ({ x }) => mp.frac(x) },
  { code: 'modf(x, &t), t', exact: ({ x }) => Math.trunc(x) },
  { code: 'fract(x, &t)', exact: ({ x }, format) => fract(format, x) },
  { code: 'fract(x, &t), t', exact: ({ x }) => Math.floor(x) },
];

const length = ({ x, y, z }) => mp.hypot(mp.hypot(x, y), z);
const areFinite = ({ x, y, z }) => [x, y, z].every(Number.isFinite);

const geometric = [
  { code: 'length((T3)(x, y, z))', bound: 4.25, where: areFinite, exact: length },
  {
    code: 'normalize((T3)(x, y, z)).x',
    bound: 5,
    where: areFinite,
    exact: (v) => (isZero(length(v)) ? v.x : mp.div(v.x, length(v))),
  },
];

const conversions = MODES.flatMap((mode) => [
  { code: `convert_T_${mode}(l)`, mode, exact: ({ l }) => l },
  { code: `convert_T_${mode}((ulong)l)`, mode, exact: ({ l }) => BigInt.asUintN(64, l) },
  { code: `convert_T_${mode}(n)`, mode, exact: ({ n }) => n },
  { code: `convert_float_${mode}(x)`, mode, types: ['double', 'half'], result: 'float', exact: ({ x }) => x },
  { code: `convert_half_${mode}(x)`, mode, types: ['double', 'float'], result: 'half', exact: ({ x }) => x },
  { code: `convert_long_sat_${mode}(x)`, result: 'long', exact: ({ x }) => saturate(x, mode, 64n) },
  { code: `convert_int_sat_${mode}(x)`, result: 'long', exact: ({ x }) => saturate(x, mode, 32n) },
]).concat({ code: '(double)x', types: ['float', 'half'], result: 'double', exact: ({ x }) => x });

export const checks = [arithmetic, exponential, trigonometric, special, parts, geometric, conversions]
  .flat()
  .map((check) => ({ name: check.code, types: ['float', 'double', 'half'], ...check }));

/** The bound in ULP, or 0 for correct rounding. Half is held to 1, the least that OpenCL allows. */
export function boundOf(check, type) {
  const bound = (type !== 'float' ? check.double : undefined) ?? check.bound ?? 0;
  return type === 'half' ? (check.half ?? Math.min(bound, 1)) : bound;
}

function powr(x, y) {
  const indeterminate = y === 0 ? !isRegular(x) : x === 1 && !Number.isFinite(y);
  return x < 0 || indeterminate ? NaN : mp.pow(Math.abs(x), y);
}

function rootn(x, n) {
  if (n === 0 || (x < 0 && n % 2 === 0)) return NaN;
  return mp.copysign(mp.pow(Math.abs(x), mp.div(1, n)), n % 2 ? x : 1);
}

function sinpi(x) {
  return Number.isInteger(x) ? x * 0 : mp.sin(mp.mul(mp.const_pi(), x % 2));
}

function cospi(x) {
  return Math.abs(x % 1) === 0.5 ? 0 : mp.cos(mp.mul(mp.const_pi(), x % 2));
}

function byMagnitude(x, y) {
  if (Math.abs(x) < Math.abs(y)) return [x, y];
  return Math.abs(y) < Math.abs(x) ? [y, x] : undefined;
}

function quotient(x, y) {
  return isRegular(x) && isRegular(y) ? withInteger('remquo', x, y).integer % 128 : 0;
}

function nextafter(format, x, y) {
  if (Number.isNaN(x) || Number.isNaN(y)) return NaN;
  if (x === y) return y;
  if (x === 0) return Math.sign(y) * smallest(format);
  const bits = format.encode(x);
  const step = x < y === x > 0 ? 1 : -1;
  return format.decode(typeof bits === 'bigint' ? bits + BigInt(step) : bits + step);
}

function fract(format, x) {
  if (!isRegular(x)) return Number.isNaN(x) ? x : isNegative(x) ? -0 : 0;
  return Math.min(roundTo(format, mp.sub(x, Math.floor(x))), near(format, 1 - 2 ** -format.precision));
}

function saturate(x, mode, width) {
  const limit = 1n << (width - 1n);
  const whole = toNumber(roundToWhole(x, mode)) || 0;
  return whole >= limit ? limit - 1n : whole < -limit ? -limit : whole;
}
