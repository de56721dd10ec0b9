import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { View } from '../job/job.js';
import { pointer } from '../run/runner.js';
import type { Result } from '../run/session.js';
import { Empty } from '../ui/controls.js';
import { useSize } from '../ui/size.js';
import { reportFor } from './contents.js';
import type { Elements } from './elements.js';
import { drawColours, drawShades, pictureSize } from './paint.js';

/** What every device allows a canvas. */
const maxSide = 4096;

export function Picture({ ran, view }: { ran: Result; view: Required<View> }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [columns, rows] = pictureSize(ran, view);
  useLayoutEffect(() => {
    if (canvas.current) drawColours(canvas.current, ran, view).catch(reportFor(ran));
  }, [ran, view.show, view.pixels, columns, rows]);
  return <Frame canvas={canvas} name={view.show} columns={columns} rows={rows} />;
}

export function ValuePicture({ name, elements, width }: { name: string; elements: Elements; width: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) drawShades(canvas.current, elements, width);
  }, [elements, width]);
  return <Frame canvas={canvas} name={name} columns={width} rows={Math.floor(elements.length / width)} />;
}

/** The canvas, as large as fits. */
function Frame(props: {
  canvas: RefObject<HTMLCanvasElement | null>;
  name: string;
  columns: number;
  rows: number;
}) {
  const { columns, rows } = props;
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const scale = Math.min(width / columns, height / rows);
  const onPointerMove = ({ offsetX, offsetY }: PointerEvent) => {
    pointer.value = [offsetX / (columns * scale), offsetY / (rows * scale)];
  };
  return (
    <div ref={frame} class="frame">
      {rows === 0 ? (
        <Empty>There is not enough data for one row of this width.</Empty>
      ) : (
        <canvas
          ref={props.canvas}
          role="img"
          aria-label={`${props.name}, ${columns} by ${rows} pixels`}
          width={Math.min(columns, maxSide)}
          height={Math.min(rows, maxSide)}
          style={{
            width: `${columns * scale}px`,
            height: `${rows * scale}px`,
            imageRendering: scale >= 2 ? 'pixelated' : 'auto',
          }}
          onPointerMove={onPointerMove}
          onPointerLeave={() => (pointer.value = undefined)}
        />
      )}
    </div>
  );
}
