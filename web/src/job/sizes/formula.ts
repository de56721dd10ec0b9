// A formula gives one to three whole numbers from the job's named sizes: `4 * n`, or `width, height`.

import { own } from '../job.js';
import { quoted } from '../numbers.js';

export type Sizes = Readonly<Record<string, number>>;

/** The product of `factor` and the named sizes, over `divisor` and rounded up, plus `addend`. */
export interface Term {
  factor: number;
  names: string[];
  divisor: number;
  addend: number;
}

export const sizeName = /^[a-z]\w*$/i;

/** A term for each dimension. */
export function parseFormula(text: string): Term[] {
  const [grouped] = /(?<!\d)\d{1,3},\d{3}(?!\d)/.exec(text) ?? [];
  if (grouped) {
    const [one, two] = [grouped.replace(',', ''), grouped.split(',').map(Number).join(', ')];
    throw new Error(`${quoted(grouped)} may be one size or two. Write ${one} or ${two}.`);
  }
  const terms = text.split(/[,×]|(?<=\b[1-9]\d*\s*)x(?=\s*\d)/).map(parseTerm);
  if (terms.length > 3) throw new Error('There are at most three dimensions.');
  return terms;
}

export function formulaText(terms: readonly Term[]): string {
  return terms.map(termText).join(', ');
}

export function evaluate(formula: string, sizes: Sizes): number[] {
  const sizeOf = (name: string) => {
    const size = own(sizes, name);
    if (size !== undefined) return size;
    const known = Object.keys(sizes).join(', ');
    throw new Error(`There is no size called ${quoted(name)}.${known && ` The sizes are ${known}.`}`);
  };
  return parseFormula(formula).map(({ factor, names, divisor, addend }) => {
    const product = names.reduce((product, name) => product * sizeOf(name), factor);
    return Math.ceil(product / divisor) + addend;
  });
}

/** The sizes that a formula names, once each. */
export function namesIn(formula: string): string[] {
  return [...new Set(parseFormula(formula).flatMap(({ names }) => names))];
}

/** For a buffer with this many values for each work-item of a range. */
export function timesVolume(factor: number, range: string): string {
  const terms = parseFormula(range);
  const product = terms.reduce((product, term) => ({
    factor: product.factor * term.factor,
    names: [...product.names, ...term.names],
    divisor: product.divisor * term.divisor,
    addend: 0,
  }));
  return termText({ ...product, factor: factor * product.factor });
}

function parseTerm(text: string): Term {
  const shape = /^([\w\s*]+)(?:\/\s*([1-9]\d*)\s*)?(?:([-+])\s*(\d+))?$/;
  const [, product = '', divisor = '1', sign = '+', addend = '0'] = shape.exec(text.trim()) ?? [];
  const factors = product.split('*').map((factor) => factor.trim());
  const names = factors.filter((factor) => sizeName.test(factor));
  const numbers = factors.filter((factor) => /^\d+$/.test(factor)).map(Number);
  if (text.trim() === '') throw new Error('A size is missing.');
  if (names.length + numbers.length < factors.length) {
    throw new Error(`${quoted(text)} is neither a whole number nor a formula such as 4 * n.`);
  }
  const factor = numbers.reduce((a, b) => a * b, 1);
  return { factor, names, divisor: Number(divisor), addend: Number(sign + addend) };
}

function termText({ factor, names, divisor, addend }: Term): string {
  const product = (factor === 1 && names.length > 0 ? names : [factor, ...names]).join(' * ');
  const quotient = divisor === 1 ? product : `${product} / ${divisor}`;
  return addend === 0 ? quotient : `${quotient} ${addend < 0 ? '-' : '+'} ${Math.abs(addend)}`;
}
