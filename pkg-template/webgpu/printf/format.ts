import { printfGrammar } from '../../generated/facts.js';
import { halfValue } from '../scalars.js';
import { floatDigits } from './floats.js';

/**
 * OpenCL's `printf`: C's, with vectors. Each argument is a view of its bytes, and a string is its id.
 * What is no conversion, or has no argument, is printed as it stands. Conversions past `room` characters
 * are left out.
 */
export function format(
  template: string,
  args: readonly DataView[],
  stringOf: (id: number) => string | undefined,
  room = Number.POSITIVE_INFINITY,
): string {
  let next = 0;
  let used = 0;
  const readNumber = (digits: string) => (digits === '*' ? readStar(args[next++]) : Number(digits));
  return template.replace(conversionPattern, (whole, flags, width, precision, vector, length, letter) => {
    if (whole === '%%') return '%';
    if (used > room) return '';
    const signedWidth = readNumber(width ?? '0');
    const signedPrecision = readNumber(precision ?? '-1');
    const argument = args[next++];
    const conversion: Conversion = {
      flags: signedWidth < 0 ? `${flags}-` : flags,
      width: Math.abs(signedWidth),
      precision: signedPrecision < 0 ? undefined : signedPrecision,
      lanes: vector ? Number(vector.slice(1)) : 1,
      size: lengthSizes[length],
      letter,
    };
    const text = (argument?.byteLength ? convert(conversion, argument, stringOf) : undefined) ?? whole;
    used += text.length;
    return text;
  });
}

const conversionPattern = patternOf(printfGrammar);

function patternOf({ flags, vectors, lengths, letters }: typeof printfGrammar): RegExp {
  const width = String.raw`(\*|[1-9]\d*)?`;
  const precision = String.raw`(?:\.(\*|\d*))?`;
  const parts = `([${flags}]*)${width}${precision}(${vectors.join('|')})?(${lengths.join('|')})?([${letters}])`;
  return new RegExp(`%%|%${parts}`, 'g');
}

const lengthSizes: Record<string, number> = { hh: 1, h: 2, hl: 4, l: 8, ll: 8, z: 8 };

/** The largest width and precision. C promises 4,095. */
const maxWidth = 9999;

interface Conversion {
  flags: string;
  width: number;
  precision: number | undefined;
  lanes: number;
  /** A lane's bytes, if a length modifier states them. */
  size: number | undefined;
  letter: string;
}

function convert(
  conversion: Conversion,
  argument: DataView,
  stringOf: (id: number) => string | undefined,
): string | undefined {
  const { width, precision, lanes, letter } = conversion;
  if (width > maxWidth) return undefined;
  if (letter === 's') {
    const text = stringOf(argument.getUint32(0, true)) ?? '(null)';
    return pad(conversion, '', text.slice(0, precision), false);
  }

  const stored = argument.byteLength / (lanes === 3 ? 4 : lanes);
  const stated = conversion.size ?? (lanes > 1 || letter === 'p' ? stored : 4);
  const size = 2 ** Math.floor(Math.log2(Math.min(stated, stored)));
  if (size < 1 || size > 8 || (precision ?? 0) > maxWidth) return undefined;
  const lane = (index: number) =>
    'aAeEfFgG'.includes(letter)
      ? formatFloat(conversion, readFloat(argument, index * size, lanes > 1 ? size : stored))
      : formatInteger(conversion, readInteger(argument, index * size, size), size * 8);
  return Array.from({ length: lanes }, (_, index) => lane(index)).join(',');
}

/** The `int` that a `*` stands for. */
function readStar(argument: DataView | undefined): number {
  return argument && argument.byteLength >= 4 ? argument.getInt32(0, true) : 0;
}

function readInteger(view: DataView, offset: number, size: number): bigint {
  let value = 0n;
  for (let byte = size - 1; byte >= 0; byte--) value = (value << 8n) | BigInt(view.getUint8(offset + byte));
  return value;
}

/** The sign is read apart from the value, since a NaN has one too. */
function readFloat(view: DataView, offset: number, size: number): { negative: boolean; magnitude: number } {
  let value = Number.NaN;
  if (size === 2) value = halfValue(view.getUint16(offset, true));
  if (size === 4) value = view.getFloat32(offset, true);
  if (size === 8) value = view.getFloat64(offset, true);
  return { negative: view.getInt8(offset + size - 1) < 0, magnitude: Math.abs(value) };
}

function formatInteger(conversion: Conversion, bits: bigint, width: number): string {
  const { flags, precision, letter } = conversion;
  if (letter === 'c') return pad(conversion, '', String.fromCharCode(Number(bits & 0xffn)), false);
  const signed = letter === 'd' || letter === 'i';
  const value = signed ? BigInt.asIntN(width, bits) : bits;
  const radix = letter === 'o' ? 8 : 'xXp'.includes(letter) ? 16 : 10;
  let digits = (value === 0n ? '' : (value < 0n ? -value : value).toString(radix)).padStart(
    precision ?? 1,
    '0',
  );
  let prefix = signed ? sign(conversion, value < 0n) : '';
  if (letter === 'p' || (flags.includes('#') && radix === 16 && value !== 0n)) prefix = '0x';
  if (flags.includes('#') && radix === 8 && !digits.startsWith('0')) digits = `0${digits}`;
  const text = pad(conversion, prefix, digits, precision === undefined);
  return letter === 'X' ? text.toUpperCase() : text;
}

function formatFloat(conversion: Conversion, { negative, magnitude }: ReturnType<typeof readFloat>): string {
  const { flags, precision, letter } = conversion;
  const style = letter.toLowerCase();
  const prefix = sign(conversion, negative);
  const text = Number.isFinite(magnitude)
    ? pad(
        conversion,
        style === 'a' ? `${prefix}0x` : prefix,
        floatDigits(magnitude, style, precision, flags.includes('#')),
        true,
      )
    : pad(conversion, prefix, Number.isNaN(magnitude) ? 'nan' : 'inf', false);
  return letter === style ? text : text.toUpperCase();
}

function sign({ flags }: Conversion, negative: boolean): string {
  if (negative) return '-';
  return ['+', ' '].find((flag) => flags.includes(flag)) ?? '';
}

function pad({ flags, width }: Conversion, prefix: string, body: string, takesZeros: boolean): string {
  if (flags.includes('-')) return (prefix + body).padEnd(width);
  if (flags.includes('0') && takesZeros) return prefix + body.padStart(width - prefix.length, '0');
  return (prefix + body).padStart(width);
}
