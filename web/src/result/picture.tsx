import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { View } from '../job/job.js';
import { pointer, type Result } from '../run/runner.js';
import { Empty } from '../ui/controls.js';
import { useSize } from '../ui/size.js';
import { reportFor } from './contents.js';
import type { Elements } from './elements.js';

/** What every device allows a canvas. */
const maxSide = 4096;

/** An image or a buffer of colours, drawn without leaving the GPU. */
export function Picture({ ran, view: { show, width, pixels } }: { ran: Result; view: Required<View> }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const memory = ran.memory(show);
  const isImage = 'size' in memory;
  const [columns = 1, rows = 1] = isImage
    ? memory.size
    : [width, Math.floor(memory.byteLength / (width * (pixels === 'rgba8' ? 4 : 16)))];
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const layout = {
      size: [columns, rows],
      channelType: pixels === 'rgba8' ? 'UNORM_INT8' : 'FLOAT',
    } as const;
    const drawn = isImage
      ? ran.device.draw(canvas.current, memory)
      : ran.device.draw(canvas.current, memory, layout);
    drawn.catch(reportFor(ran));
  }, [ran, memory, isImage, columns, rows, pixels]);
  return <Frame canvas={canvas} name={show} columns={columns} rows={rows} />;
}

/** Any numbers as shades, from dark for the least to light for the greatest. */
export function ValuePicture({ name, elements, width }: { name: string; elements: Elements; width: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const rows = Math.floor(elements.length / width);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const image = new ImageData(canvas.current.width, canvas.current.height);
    const [stepX, stepY] = [width / image.width, rows / image.height];
    const values = Float64Array.from({ length: image.width * image.height }, (_, pixel) =>
      elements.number(
        Math.floor(Math.floor(pixel / image.width) * stepY) * width +
          Math.floor((pixel % image.width) * stepX),
      ),
    );
    const finite = values.filter(Number.isFinite);
    const least = finite.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
    const greatest = finite.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
    for (const [pixel, value] of values.entries()) {
      const share = (value - least) / (greatest - least || 1);
      image.data.set([12 + 240 * share ** 2, 22 + 218 * share, 40 + 160 * Math.sqrt(share), 255], 4 * pixel);
    }
    canvas.current.getContext('2d')?.putImageData(image, 0, 0);
  }, [elements, width, rows]);
  return <Frame canvas={canvas} name={name} columns={width} rows={rows} />;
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
