import type { ComponentChild } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** Two panes with a divider that the pointer or the arrow keys move. `share` is the first one's, in percent. */
export function Split(props: {
  direction: 'row' | 'column';
  share: number;
  label: string;
  children: [ComponentChild, ComponentChild];
}) {
  const [share, setShare] = useState(props.share);
  const container = useRef<HTMLDivElement>(null);
  const isRow = props.direction === 'row';
  const move = (wanted: number) => setShare(Math.min(Math.max(wanted, 15), 85));

  const onPointerMove = (event: PointerEvent) => {
    const box = container.current?.getBoundingClientRect();
    if (!box || !(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    move(100 * (isRow ? (event.clientX - box.left) / box.width : (event.clientY - box.top) / box.height));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const steps: Record<string, number> = isRow
      ? { ArrowLeft: -4, ArrowRight: 4 }
      : { ArrowUp: -4, ArrowDown: 4 };
    move(share + (steps[event.key] ?? 0));
  };
  return (
    <div ref={container} class={`split ${props.direction}`} style={{ '--share': `${share}%` }}>
      {props.children[0]}
      <hr
        tabIndex={0}
        aria-label={props.label}
        aria-orientation={isRow ? 'vertical' : 'horizontal'}
        aria-valuenow={Math.round(share)}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={onPointerMove}
        onKeyDown={onKeyDown}
      />
      {props.children[1]}
    </div>
  );
}
