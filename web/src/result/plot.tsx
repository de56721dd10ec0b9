import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { useSize } from '../ui/size.js';
import type { Elements } from './elements.js';

const legendHeight = 32;

/** Values against their index. Dragging zooms in, and a double click zooms out. */
export function Plot({ name, elements }: { name: string; elements: Elements }) {
  const parent = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const { width, height } = useSize(parent);

  useLayoutEffect(() => {
    const element = parent.current as HTMLElement;
    // A canvas cannot read the theme's variables, so the style sheet lends them to the element.
    const style = (property: 'color' | 'accentColor' | 'outlineColor') => () =>
      getComputedStyle(element)[property];
    const lines = { stroke: style('outlineColor'), width: 1 };
    const axis = {
      stroke: style('color'),
      grid: lines,
      ticks: lines,
      font: '11px "Inter Variable", sans-serif',
    };
    const label = (value: number) =>
      Math.abs(value) >= 1e7 ? value.toExponential(1) : String(Number(value.toPrecision(7)));
    const options: uPlot.Options = {
      width: 100,
      height: 100,
      scales: { x: { time: false } },
      axes: [
        { ...axis, size: 28 },
        { ...axis, size: 64, values: (_, ticks) => ticks.map(label) },
      ],
      series: [
        { label: 'Index' },
        { label: name, stroke: style('accentColor'), width: 1.5, value: (_, value) => value ?? '--' },
      ],
    };
    const created = new uPlot(options, [[], []], element);
    plot.current = created;
    return () => created.destroy();
  }, [name]);

  useLayoutEffect(() => {
    const indices = Float64Array.from({ length: elements.length }, (_, index) => index);
    const values = Array.from(indices, (index) => elements.number(index));
    plot.current?.setData([indices, values.map((value) => (Number.isFinite(value) ? value : null))]);
  }, [name, elements]);

  useLayoutEffect(
    () => plot.current?.setSize({ width, height: Math.max(height - legendHeight, 0) }),
    [name, width, height],
  );

  return <div ref={parent} class="plot" role="img" aria-label={`Plot of ${name}`} />;
}
