// Numbers as spreadsheets write them: `1,234.5`, `1.234,5`, or `(5.00)` for a negative one.

import { isNumber, quoted } from '../job/numbers.js';

export type DecimalMark = '.' | ',';

const grouped = {
  '.': /^[-+−]?[1-9]\d{0,2}([,\s'’]\d{3})+(\.\d*)?$/,
  ',': /^[-+−]?[1-9]\d{0,2}([.\s'’]\d{3})+(,\d*)?$/,
};

/** Whether the cell is a number with one of these marks. */
export function isNumberCell(cell: string, marks: readonly DecimalMark[] = ['.', ',']): boolean {
  return marks.some((mark) => isNumber(asInC(cell, mark) ?? ''));
}

/** A number, one with a unit, or the mark of a missing one. None of them may pass for a heading or a label. */
export function isMeantAsNumber(cell: string): boolean {
  const quantity = /^[^\p{L}\p{Nd}]{0,3}\p{Nd}[\p{Nd}.,．\s]{0,40}\P{Nd}{0,4}$/u;
  return isNumberCell(cell) || quantity.test(cell) || /^(n\/?a|null|#\S+[!?]|#n\/a)$/i.test(cell);
}

/** The cell as C would spell it. */
export function plainNumber(cell: string, mark: DecimalMark): string {
  const plain = asInC(cell, mark);
  if (plain !== undefined && isNumber(plain)) return plain;
  const hint = isNumberCell(cell) ? ` with a decimal ${mark === '.' ? 'point' : 'comma'}` : '';
  throw new Error(`${quoted(cell)} is not a number${hint}.`);
}

function asInC(cell: string, mark: DecimalMark): string | undefined {
  const signed = cell.replace(/^\((.*)\)$/, '-$1');
  const other = mark === '.' ? ',' : '.';
  const digits = grouped[mark].test(signed) ? signed.replaceAll(other, '').replace(/[\s'’]/g, '') : signed;
  return digits.includes(other) ? undefined : digits.replace(mark, '.');
}
