// JavaScript's own `toFixed` rounds ties up and gives up at 1e21, so C's digits are made from integers.

/** A finite, non-negative number as C's `%f`, `%e`, `%g` or `%a` prints it, the last without its `0x`. */
export function floatDigits(
  value: number,
  style: string,
  precision: number | undefined,
  alternate: boolean,
): string {
  if (style === 'a') return hexadecimal(value, precision, alternate);
  const places = precision ?? 6;
  if (style === 'f') return fixed(value, places, alternate);
  if (style === 'e') return scientific(value, places, alternate);

  // No double has more digits, and the zeros that would follow are dropped.
  const significant = Math.max(alternate ? places : Math.min(places, 800), 1);
  const { exponent } = leadingDigits(value, significant);
  const text =
    exponent >= -4 && exponent < significant
      ? fixed(value, significant - 1 - exponent, alternate)
      : scientific(value, significant - 1, alternate);
  return alternate || !text.includes('.') ? text : text.replace(/\.?0*(e.*)?$/, '$1');
}

function fixed(value: number, places: number, alternate: boolean): string {
  return withPoint(scaled(value, places), places, alternate);
}

function scientific(value: number, places: number, alternate: boolean): string {
  const { digits, exponent } = leadingDigits(value, places + 1);
  return `${withPoint(digits, places, alternate)}e${signed(exponent, 2)}`;
}

function hexadecimal(value: number, precision: number | undefined, alternate: boolean): string {
  const { significand, exponent } = decompose(value);
  const exactPlaces = significand.toString(16).padStart(14, '0').slice(1).replace(/0+$/, '').length;
  const places = precision ?? exactPlaces;
  const digits = divideToNearest(significand << BigInt(4 * places), 1n << 52n).toString(16);
  return `${withPoint(digits, places, alternate)}p${signed(value === 0 ? 0 : exponent + 52, 1)}`;
}

/** The first `count` digits, rounded, and the power of ten of the first. */
function leadingDigits(value: number, count: number): { digits: string; exponent: number } {
  if (value === 0) return { digits: '0', exponent: 0 };
  // The logarithm may be one too high, and rounding may carry into one more digit.
  for (let exponent = Math.floor(Math.log10(value)) - 1; ; exponent++) {
    const digits = scaled(value, count - 1 - exponent);
    if (digits.length <= count) return { digits, exponent };
  }
}

/** The digits of the integer nearest to `value` times 10 to the `power`. */
function scaled(value: number, power: number): string {
  const { significand, exponent } = decompose(value);
  // A binary fraction ends after as many decimal places as it has bits.
  const needed = Math.min(power, Math.max(-exponent, 0));
  const part = (tens: number, twos: number) =>
    (10n ** BigInt(Math.max(tens, 0))) << BigInt(Math.max(twos, 0));
  const nearest = divideToNearest(significand * part(needed, exponent), part(-needed, -exponent));
  return nearest + '0'.repeat(power - needed);
}

/** `value` is `significand` times 2 to the `exponent`. */
function decompose(value: number): { significand: bigint; exponent: number } {
  const [bits = 0n] = new BigUint64Array(Float64Array.of(value).buffer);
  const biased = Number(bits >> 52n);
  const significand = BigInt.asUintN(52, bits) | (biased ? 1n << 52n : 0n);
  return { significand, exponent: Math.max(biased, 1) - 1075 };
}

/** Ties go to even. */
function divideToNearest(dividend: bigint, divisor: bigint): bigint {
  const quotient = dividend / divisor;
  const twiceRest = 2n * (dividend % divisor);
  return twiceRest > divisor || (twiceRest === divisor && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

function withPoint(digits: string, places: number, alternate: boolean): string {
  if (places === 0) return alternate ? `${digits}.` : digits;
  const padded = digits.padStart(places + 1, '0');
  return `${padded.slice(0, -places)}.${padded.slice(-places)}`;
}

function signed(exponent: number, leastDigits: number): string {
  return (exponent < 0 ? '-' : '+') + String(Math.abs(exponent)).padStart(leastDigits, '0');
}
