// Reads a text file of numbers. How it is read is a few choices, which are guessed and then shown.

import type { ScalarType } from 'kernport';
import type { JobNumber } from 'kernport/webgpu';
import Papa from 'papaparse';
import { parseValue, quoted } from '../job/numbers.js';
import type { Column } from '../job/structs/layout.js';
import { messageOf } from '../notice.js';
import { type DecimalMark, isMeantAsNumber, isNumberCell, plainNumber } from './cells.js';

export const separators = { tabs: '\t', semicolons: ';', bars: '|', commas: ',', spaces: ' ', none: '\x1f' };
export type Separator = keyof typeof separators;

export interface Choices {
  separator: Separator;
  decimalMark: DecimalMark;
  firstLine: number;
  lastLine: number;
  /** Those to load, from 0. */
  columns: readonly number[];
}

export interface Row {
  line: number;
  cells: string[];
}

export interface Table {
  choices: Choices;
  /** One for each column, and empty where the file has none. */
  headings: string[];
  rows: Row[];
  /** A choice that the file leaves open. The user must make it. */
  doubt?: { choice: 'separator' | 'decimalMark'; message: string };
}

/** A job is text that each edit reads again. */
export const maxValues = 1 << 20;

/** Guesses what is not `chosen`. A column with the buffer's name as its heading is taken alone. */
export function readTable(file: string, bufferName: string, chosen: Partial<Choices> = {}): Table {
  if (file.includes('\0')) throw new Error('This is not UTF-8 text. Save it as “CSV UTF-8”.');
  const text = file.replace(/\r\n?/g, '\n');
  const separator = chosen.separator ?? guessSeparator(text);
  const all = splitRows(text, separator);
  const filled = all.filter((row) => !isBlank(row));

  const firstLine = chosen.firstLine ?? filled.find(isData)?.line ?? 1;
  const lastLine = chosen.lastLine ?? filled.findLast((row) => !isTotal(row))?.line ?? 1;
  const within = all.filter(({ line }) => line >= firstLine && line <= lastLine);
  const width = commonest(within.filter((row) => !isBlank(row)).map(({ cells }) => cells.length));
  // In a single column, a blank line is a missing value.
  const rows = width === 1 ? within : within.filter((row) => !isBlank(row));
  const above = filled.findLast(({ line }) => line < firstLine)?.cells ?? [];
  const headings = Array.from(
    { length: width },
    (_, column) => (above.length === width && above[column]) || '',
  );

  const columns = chosen.columns ?? guessColumns(rows, headings, bufferName);
  const mark = guessDecimalMark(rows, columns, separator);
  const doubt =
    (chosen.separator ? undefined : separatorDoubt(rows, headings, separator)) ??
    (chosen.decimalMark ? undefined : mark.doubt);
  const decimalMark = chosen.decimalMark ?? mark.decimalMark;
  return { choices: { separator, decimalMark, firstLine, lastLine, columns }, headings, rows, doubt };
}

/** The chosen columns, row by row, as one type or as the fields of a struct. An error names the line and the cause. */
export function valuesOf(
  { choices, headings, rows, doubt }: Table,
  type: ScalarType | readonly Column[],
): JobNumber[] {
  if (doubt) throw new Error(doubt.message);
  if (!rows.some(isData)) throw new Error('There are no numbers in this file.');
  if (choices.columns.length === 0) throw new Error('Choose the columns to load.');
  if (typeof type !== 'string' && choices.columns.length !== type.length) {
    throw new Error(`Choose ${type.length} columns, for ${type.map(({ name }) => name).join(', ')}.`);
  }
  const typeAt = (place: number) => (typeof type === 'string' ? type : (type[place] as Column).type);
  if (rows.length * choices.columns.length > maxValues) throw tooMany();
  return rows.flatMap(({ line, cells }) => {
    if (cells.length < headings.length || cells.slice(headings.length).some(Boolean)) {
      const count = `${cells.length} ${cells.length === 1 ? 'cell' : 'cells'}`;
      throw new Error(`Line ${line} has ${count}, but most lines have ${headings.length}.`);
    }
    return choices.columns.map((column, place) => {
      const cell = cells[column] ?? '';
      try {
        if (cell === '') throw new Error('The cell is empty.');
        return parseValue(plainNumber(cell, choices.decimalMark), typeAt(place));
      } catch (error) {
        throw new Error(`Line ${line}, column ${column + 1}: ${messageOf(error)}`);
      }
    });
  });
}

/** A JSON list of numbers, or of lists of them, as lines for `readTable`. */
export function linesOfJson(json: string): string {
  const rows: unknown = JSON.parse(json);
  if (!Array.isArray(rows)) throw new Error('The JSON must be a list of numbers, or a list of such lists.');
  // An integer that JSON may have rounded must not pass for an exact one.
  const cellOf = (value: unknown) =>
    Number.isInteger(value) && !Number.isSafeInteger(value)
      ? Number(value).toExponential()
      : JSON.stringify(value);
  return rows.map((row) => [row].flat(8).map(cellOf).join('\t')).join('\n');
}

function splitRows(text: string, separator: Separator, preview = 0): Row[] {
  const spaced = separator === 'spaces' ? text.replace(/[ \t]+/g, ' ').replace(/^ | $/gm, '') : text;
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(spaced, {
    delimiter: separators[separator],
    newline: '\n',
    preview,
    step({ data }) {
      if (rows.length > 2 * maxValues) throw tooMany();
      if (!/^#( |$)/.test(data[0] ?? '')) rows.push({ line, cells: data.map((cell) => cell.trim()) });
      // A quoted cell may have line breaks of its own.
      line += data.join('').split('\n').length;
    },
  });
  return rows;
}

/** The first that splits most lines with digits. A comma comes late, since it may be part of a number. */
function guessSeparator(text: string): Separator {
  const splits = (separator: Separator) => {
    const rows = splitRows(text, separator, 200).filter(({ cells }) => /\d/.test(cells.join('')));
    return 2 * rows.filter(({ cells }) => cells.length > 1).length > rows.length;
  };
  return (Object.keys(separators) as Separator[]).find(splits) ?? 'none';
}

function separatorDoubt(rows: Row[], headings: string[], separator: Separator): Table['doubt'] {
  const whole = ({ cells }: Row) => cells.join(separators[separator]);
  const split = rows.find(({ cells }) => cells.length > 1);
  if (!split || headings.some(Boolean) || !rows.every((row) => isNumberCell(whole(row)))) return undefined;
  const message = `Line ${split.line}: ${quoted(whole(split))} may be one number or several. Choose the separator.`;
  return { choice: 'separator', message };
}

function guessColumns(rows: Row[], headings: string[], bufferName: string): number[] {
  const named = headings.findIndex((heading) => heading.toLowerCase() === bufferName.toLowerCase());
  if (named >= 0) return [named];
  const all = headings.map((_, column) => column);
  const has = (column: number, test: (cell: string) => boolean) =>
    rows.some(({ cells }) => test(cells[column] ?? ''));
  const numeric = all.filter((column) => has(column, isMeantAsNumber));
  const [first, last] = [numeric[0], numeric.at(-1)];
  if (first === undefined || last === undefined) return all;
  // Leaving out a gap would move the later values up.
  return all.filter(
    (column) => numeric.includes(column) || (column > first && column < last && !has(column, Boolean)),
  );
}

/** The first cell that only one mark can read decides. */
function guessDecimalMark(rows: Row[], columns: readonly number[], separator: Separator) {
  let doubt: Table['doubt'];
  for (const { line, cells } of rows) {
    for (const cell of columns.map((column) => cells[column] ?? '').filter((cell) => /[.,]/.test(cell))) {
      const marks = (['.', ','] as const).filter((mark) => isNumberCell(cell, [mark]));
      if (marks.length === 1) return { decimalMark: marks[0] as DecimalMark };
      // Semicolons are what spreadsheets save where the point groups thousands.
      if (marks.length === 2 && (cell.includes(',') || separator === 'semicolons')) {
        const message = `Line ${line}: ${quoted(cell)} may have decimals or thousands. Choose the decimal mark.`;
        doubt ??= { choice: 'decimalMark', message };
      }
    }
  }
  return { decimalMark: '.' as const, doubt };
}

function isBlank({ cells }: Row): boolean {
  return cells.every((cell) => cell === '');
}

/** Titles and headings have no numbers. */
function isData({ cells }: Row): boolean {
  return cells.some(isMeantAsNumber);
}

function isTotal({ cells }: Row): boolean {
  return /^((grand )?totals?|sum):?$/i.test(cells.find(Boolean) ?? '');
}

function commonest(counts: readonly number[]): number {
  const tally = new Map<number, number>();
  for (const count of counts) tally.set(count, (tally.get(count) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 1;
}

function tooMany(): Error {
  return new Error(
    `This is more than the limit of ${maxValues.toLocaleString('en')} values. Load raw bytes instead.`,
  );
}
