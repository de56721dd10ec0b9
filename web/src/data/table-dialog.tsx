import type { ScalarType } from 'kernport';
import type { JobNumber } from 'kernport/webgpu';
import { useMemo, useState } from 'preact/hooks';
import { parseCount } from '../job/numbers.js';
import type { Column } from '../job/structs/layout.js';
import { messageOf } from '../notice.js';
import { Named, Scroller, Select } from '../ui/controls.js';
import { DialogButtons } from '../ui/dialog.js';
import { commitFields, Field } from '../ui/field.js';
import { count } from '../ui/units.js';
import { type Choices, readTable, separators, type Table, valuesOf } from './table.js';

/** Values row by row. */
export interface Loaded {
  values: JobNumber[];
  columns: number;
}

interface Props {
  text: string;
  name: string;
  /** Of every value, or the fields that each row fills. */
  type: ScalarType | readonly Column[];
  onLoad: (loaded: Loaded) => void;
}

/** Shows a file's columns as they were understood, with the choices that change that. */
export function TableDialog({ text, name, type, onLoad }: Props) {
  const [chosen, setChosen] = useState<Partial<Choices>>({});
  const { table, values, problem } = useMemo(
    () => read(text, name, type, chosen),
    [text, name, type, chosen],
  );
  const choose = (changes: Partial<Choices>) => setChosen({ ...chosen, ...changes });
  const columns = table?.choices.columns.length ?? 0;
  const words =
    typeof type === 'string' ? `${type} values` : `values for ${type.map(({ name }) => name).join(', ')}`;
  const onSubmit = (event: Event) => {
    event.preventDefault();
    // Enter in a field only applies it, so that the user sees what it did.
    if (values && !(document.activeElement as HTMLElement).matches('[type=text]') && !commitFields()) {
      onLoad({ values, columns });
    }
  };
  return (
    <form onSubmit={onSubmit}>
      {table && <Settings table={table} choose={choose} restart={setChosen} />}
      {table && table.rows.length > 0 && <Preview table={table} values={values} choose={choose} />}
      {values ? (
        <p>
          {count(values.length / columns)} × {columns}: {count(values.length)} {words}, row by row.
        </p>
      ) : (
        <p class="failure" role="alert">
          {problem}
        </p>
      )}
      <DialogButtons label="Load" disabled={!values} />
    </form>
  );
}

function read(text: string, name: string, type: Props['type'], chosen: Partial<Choices>) {
  let table: Table | undefined;
  try {
    table = readTable(text, name, chosen);
    return { table, values: valuesOf(table, type) };
  } catch (error) {
    return { table, problem: messageOf(error) };
  }
}

interface PartProps {
  table: Table;
  choose: (changes: Partial<Choices>) => void;
}

const decimalMarks = [
  ['.', 'point'],
  [',', 'comma'],
] as const;

function Settings({ table, choose, restart }: PartProps & { restart: PartProps['choose'] }) {
  const { choices, doubt } = table;
  const line = (choice: 'firstLine' | 'lastLine', label: string) => (
    <Field
      label={label}
      class="short"
      value={String(choices[choice])}
      onText={(text) => choose({ [choice]: parseCount(text) })}
    />
  );
  return (
    <div class="settings">
      <Named name="separator">
        <Select
          label="Separator"
          value={doubt?.choice === 'separator' ? undefined : choices.separator}
          options={Object.keys(separators) as Choices['separator'][]}
          onChoice={(separator) => restart({ separator })}
        />
      </Named>
      <Named name="decimal mark">
        <Select
          label="Decimal mark"
          value={doubt?.choice === 'decimalMark' ? undefined : choices.decimalMark}
          options={decimalMarks}
          onChoice={(decimalMark) => choose({ decimalMark })}
        />
      </Named>
      <Named name="lines">
        {line('firstLine', 'First line')} <small>to</small> {line('lastLine', 'Last line')}
      </Named>
    </div>
  );
}

const maxShownColumns = 64;

/** The first rows and the last. A chosen cell shows the number that it was read as. */
function Preview({ table, values, choose }: PartProps & { values: JobNumber[] | undefined }) {
  const { rows, choices } = table;
  const headings = table.headings.slice(0, maxShownColumns);
  const shown = [...new Set([0, 1, 2, 3, 4, rows.length - 1])].filter((index) => index < rows.length);
  const toggle = (column: number) => {
    const isWanted = (other: number) => choices.columns.includes(other) !== (other === column);
    choose({ columns: table.headings.map((_, other) => other).filter(isWanted) });
  };
  return (
    <Scroller label="The file's columns">
      <table class="facts">
        <thead>
          <tr>
            <th scope="col">Line</th>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                <label>
                  <input
                    type="checkbox"
                    checked={choices.columns.includes(column)}
                    onChange={() => toggle(column)}
                  />
                  {heading || `Column ${column + 1}`}
                </label>
              </th>
            ))}
            {table.headings.length > headings.length && (
              <td>and {table.headings.length - headings.length} more</td>
            )}
          </tr>
        </thead>
        <tbody>
          {shown.map((index) => (
            <tr key={index} class={index > 5 ? 'after-gap' : undefined}>
              <th scope="row">{rows[index]?.line}</th>
              {headings.map((_, column) => {
                const place = choices.columns.indexOf(column);
                const value = place < 0 ? undefined : values?.[index * choices.columns.length + place];
                return (
                  <td key={column} class={place < 0 ? 'left-out' : undefined}>
                    {value ?? rows[index]?.cells[column]}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
