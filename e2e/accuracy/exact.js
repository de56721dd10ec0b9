// The reference: MPFR, with so many bits that its own rounding does not matter.

import { init } from 'gmp-wasm';
import { isNegative, largest } from './formats.js';

const { binding } = await init();

const PRECISION = 192;
const MODES = { rte: 0, rtz: 1, rtp: 2, rtn: 3 };
const SECOND_RESULT = binding.malloc(4);

// Results take turns in a ring of variables, which is ample for any one comparison.
const ring = Array.from({ length: 256 }, () => ({ pointer: binding.mpfr_t() }));
for (const { pointer } of ring) binding.mpfr_init2(pointer, PRECISION);
let turn = 0;

function compute(name, operands, mode = 'rte') {
  const result = ring[turn++ % ring.length];
  const inexact = binding[`mpfr_${name}`](result.pointer, ...operands, MODES[mode]);
  return { pointer: result.pointer, inexact };
}

function pointerTo(x) {
  if (typeof x === 'number') return compute('set_d', [x]).pointer;
  if (typeof x === 'bigint') return mp.add(Number(x >> 32n) * 2 ** 32, Number(x & 0xffffffffn)).pointer;
  return x.pointer;
}

/** `mp.sin(x)` is `mpfr_sin`, and so on. Operands are numbers, BigInts or earlier results. */
export const mp = new Proxy(
  {},
  {
    get:
      (_, name) =>
      (...operands) =>
        compute(name, operands.map(pointerTo)),
  },
);

export const toNumber = (x) => binding.mpfr_get_d(pointerTo(x), MODES.rte);
export const isZero = (x) => binding.mpfr_zero_p(pointerTo(x)) !== 0;
export const scale = (x, n) => compute('mul_2si', [pointerTo(x), n]);
export const exponentOf = (x) => binding.mpfr_get_exp(pointerTo(x)) - 1;

/** For the functions that also give an integer through a pointer: both results. */
export function withInteger(name, ...operands) {
  const value = compute(name, [SECOND_RESULT, ...operands.map(pointerTo)]);
  return { value, integer: binding.memView.getInt32(SECOND_RESULT, true) };
}

/** The exponent of one unit in the last place of x. */
function lastPlace(format, x) {
  return Math.max(exponentOf(x), 1 - format.maxExponent) + 1 - format.precision;
}

export const roundToWhole = (x, mode) => compute('rint', [pointerTo(x)], mode);

/** The correctly rounded value of x in a format. */
export function roundTo(format, x, mode = 'rte') {
  if (!binding.mpfr_regular_p(pointerTo(x))) return toNumber(x);
  const place = lastPlace(format, x);
  const units = scale(x, -place);
  // A sum such as 1 + 2^-53 + 2^-900 was rounded once already: step back to the side it came from.
  if (x.inexact) binding[x.inexact > 0 ? 'mpfr_nextbelow' : 'mpfr_nextabove'](units.pointer);
  const rounded = toNumber(scale(roundToWhole(units, mode), place));
  if (Math.abs(rounded) <= largest(format)) return rounded;
  const saturates = mode === 'rtz' || mode === (rounded < 0 ? 'rtp' : 'rtn');
  return Math.sign(rounded) * (saturates ? largest(format) : Infinity);
}

/**
 * How many units in the last place `got` is from `exact`, or Infinity if it has the wrong sign or misses a
 * special value. Below `floor`, the unit stays that of `floor`. As in Khronos's conformance tests, an
 * overflow counts as the first power of two beyond the format.
 */
export function errorInUlps(format, got, exact, floor = 0) {
  const nearest = roundTo(format, exact);
  const regular = binding.mpfr_regular_p(pointerTo(exact));
  if (Object.is(got, nearest) && !(regular && Number.isFinite(got))) return 0;
  if (!regular || Number.isNaN(got) || (!floor && isNegative(got) !== isNegative(nearest))) return Infinity;
  const value = Number.isFinite(got) ? got : scale(Math.sign(got), format.maxExponent + 1);
  const place = lastPlace(format, Math.abs(nearest) < floor ? floor : exact);
  return Math.abs(toNumber(scale(mp.sub(value, exact), -place)));
}
