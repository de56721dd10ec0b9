// Numbers as people type them. What could be read in two ways is refused, never guessed.

import type { ScalarType } from 'kernport';
import type { JobNumber } from 'kernport/webgpu';
import { scalarSize } from './job.js';

const decimal = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/;
const special = /^([-+]?)(nan|inf)(inity)?$/;
/** The least magnitude that each type rounds to infinity. */
const overflows = { f16: 65520, f32: 2 ** 128 - 2 ** 103, f64: Number.POSITIVE_INFINITY };

export function isFloat(type: string): type is keyof typeof overflows {
  return type.startsWith('f');
}

/** Whether the text is a number of some type. */
export function isNumber(text: string): boolean {
  const word = plain(text);
  return decimal.test(word) || special.test(word) || /^0x[\da-f]+$/.test(word);
}

/** One number that the type can hold. C's suffixes and hexadecimal are understood. */
export function parseValue(text: string, type: ScalarType): JobNumber {
  const word = plain(text);
  if (word === '') throw new Error('A number is missing.');
  if (!isNumber(word)) {
    const hint = /\d,\d/.test(word) ? ' Write a point for decimals, and nothing between thousands.' : '';
    throw new Error(`${quoted(text)} is not a number.${hint}`);
  }
  return isFloat(type) ? parseFloatOf(word, type) : parseInteger(word, type);
}

/** A list of numbers, with commas, semicolons or spaces between them. */
export function parseValues(text: string, type: ScalarType): JobNumber[] {
  if (/^\s*\([^\s,;]*\)\s*$/.test(text)) {
    throw new Error(`${quoted(text)} may or may not be negative. Write it without the brackets.`);
  }
  const list = text
    .trim()
    .replace(/^[[({](.*)[\])}]$/s, '$1')
    .trim()
    .replace(/[,;]$/, '')
    .trim();
  const words = list.split(/\s*[,;]\s*|\s+/);
  // A bare comma is surely a separator only if nothing else is one, and no group of digits follows it.
  const isDoubtful = /[\s;]/.test(list) ? /\d,\d/ : /\d,0\d/;
  const doubtful = list.split(/[\s;]+/).find((part) => isDoubtful.test(part));
  if (doubtful !== undefined) {
    throw new Error(
      `${quoted(doubtful)} may be one number or several. Write a point for decimals, and a space after a comma.`,
    );
  }
  return words.map((word) => parseValue(word, type));
}

/** A finite number, for a setting that has no type. */
export function parseNumber(text: string): number {
  const number = Number(parseValue(text, 'f64'));
  if (!Number.isFinite(number)) throw new Error(`${quoted(text)} is not a finite number.`);
  return number;
}

export function parseCount(text: string): number {
  const count = Number(parseValue(text, 'u32'));
  if (count === 0) throw new Error('This must be at least 1.');
  return count;
}

export function isJobNumber(value: unknown): value is JobNumber {
  return typeof value === 'number' || (typeof value === 'string' && /^-?(\d+|nan|inf)$/.test(value));
}

/** The value of another type that is nearest to this one. An integer drops the fraction, as in C. */
export function converted(value: JobNumber, type: ScalarType): JobNumber {
  if (isFloat(type)) return special.test(String(value)) || value === '-0' ? value : Number(value);
  const [least, most] = rangeOf(type);
  if (special.test(String(value))) return 0;
  const whole = BigInt(typeof value === 'number' ? Math.trunc(value) : value);
  if (whole < least) return spelled(least);
  return spelled(whole > most ? most : whole);
}

/** The user's text in a message, cut short if it is long. */
export function quoted(text: string): string {
  const trimmed = text.trim();
  return `“${trimmed.length > 24 ? `${trimmed.slice(0, 24)}…` : trimmed}”`;
}

function plain(text: string): string {
  const word = text.trim().toLowerCase().replace('−', '-');
  return word.replace(word.startsWith('0x') ? /u?l?$/ : /(?<=[\d.])(f|u?l?)$/, '');
}

function parseFloatOf(word: string, type: keyof typeof overflows): JobNumber {
  const [, sign, name] = special.exec(word) ?? [];
  if (name) return sign === '-' ? `-${name}` : name;
  const number = Number(word);
  if (Math.abs(number) >= overflows[type]) throw new Error(`${quoted(word)} is too large for ${type}.`);
  return Object.is(number, -0) ? '-0' : number;
}

function parseInteger(word: string, type: ScalarType): JobNumber {
  const isHexadecimal = word.startsWith('0x');
  const isDigits = isHexadecimal || /^[-+]?\d+$/.test(word);
  if (!isDigits && !Number.isSafeInteger(Number(word))) {
    const fault = Number.isInteger(Number(word)) ? 'needs all of its digits' : 'is not a whole number';
    throw new Error(`${quoted(word)} ${fault}, since the type is ${type}.`);
  }
  const integer = BigInt(isDigits ? word : Number(word));
  const [least, most] = rangeOf(type);
  // Hexadecimal spells bits, so it may set the sign's.
  if (isHexadecimal && integer > most && integer <= most - least) return spelled(integer + 2n * least);
  if (integer < least || integer > most) {
    throw new Error(`${quoted(word)} does not fit ${type}, which is from ${least} to ${most}.`);
  }
  return spelled(integer);
}

function rangeOf(type: ScalarType): [bigint, bigint] {
  const count = 1n << BigInt(8 * scalarSize(type));
  return type.startsWith('u') ? [0n, count - 1n] : [-count / 2n, count / 2n - 1n];
}

function spelled(integer: bigint): JobNumber {
  return Number.isSafeInteger(Number(integer)) ? Number(integer) : String(integer);
}
