import type { ScalarType } from 'kernport';
import { useRef, useState } from 'preact/hooks';
import { scalarSize } from '../job/job.js';
import { useSize } from '../ui/size.js';
import type { Elements, Records } from './elements.js';

const rowHeight = 24;
/** Browsers cap an element's height, so past this the scroll bar moves several rows a pixel. */
const maxHeight = 8_000_000;
/** Of a struct with more numbers, the download has the rest. */
const maxColumns = 256;

/** Only the rows that show are made, so any length is smooth. */
export function Table({
  name,
  elements,
  type,
}: {
  name: string;
  elements: Elements | Records;
  type: ScalarType;
}) {
  const headings = 'headings' in elements ? elements.headings : undefined;
  const scroller = useRef<HTMLElement>(null);
  const { width, height } = useSize(scroller);
  const [scrolled, setScrolled] = useState(0);

  const cellWidth = type === 'f16' ? 90 : ({ 1: 44, 2: 60, 4: 110, 8: 190 }[scalarSize(type)] ?? 110);
  const columns =
    headings?.length ?? 2 ** Math.max(0, Math.floor(Math.log2(Math.max(width - 80, 1) / cellWidth)));
  const rows = Math.ceil(elements.length / columns);
  const shown = Math.min(rows, Math.max(1, Math.floor(height / rowHeight) - 1));
  const travel = Math.min((rows - shown) * rowHeight, maxHeight);
  const first = travel > 0 ? Math.round(Math.min(scrolled / travel, 1) * (rows - shown)) : 0;
  const lanes = Array.from({ length: Math.min(columns, maxColumns) }, (_, lane) => lane);
  const starts = Array.from({ length: shown }, (_, row) => (first + row) * columns);
  return (
    <section
      ref={scroller}
      class="scroller"
      aria-label={`Values of ${name}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus.
      tabIndex={0}
      onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
    >
      <div style={{ height: `${height + travel}px` }}>
        <table
          class="values"
          style={headings && { minWidth: `${80 + 120 * lanes.length}px` }}
          aria-rowcount={rows + 1}
        >
          <thead>
            <tr aria-rowindex={1}>
              <th scope="col">Index</th>
              {lanes.map((lane) => (
                <th key={lane} scope="col">
                  {headings?.[lane] ?? `+${lane}`}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {starts.map((start) => (
              <tr key={start} aria-rowindex={start / columns + 2}>
                <th scope="row">{headings ? start / columns : start}</th>
                {lanes.map((lane) => (
                  <td key={lane}>{start + lane < elements.length && elements.json(start + lane)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
