import type { ScalarType } from 'kernport';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf, warn } from '../notice.js';
import { result } from '../run/outcome.js';
import type { Result } from '../run/session.js';
import { type Elements, elementsOf } from './elements.js';

/** A buffer or image, read back from the device after each run or frame. */
export function useElements(ran: Result | undefined, name: string, type: ScalarType): Elements | undefined {
  const [read, setRead] = useState<{ name: string; type: ScalarType; data: ArrayBufferView; turn: number }>();
  const turns = useRef(0);
  useLayoutEffect(() => {
    // WebGPU may finish reads in any order.
    const turn = ++turns.current;
    const keep = (data: ArrayBufferView) =>
      setRead((last) => (last && last.turn > turn ? last : { name, type, data, turn }));
    ran?.memory(name).read().then(keep, reportFor(ran));
  }, [ran, name, type]);
  return useMemo(() => (read?.name === name ? elementsOf(read.data, read.type) : undefined), [read, name]);
}

/** Reports an error, unless it only says that the result has been replaced. */
export function reportFor(ran: Result): (error: unknown) => void {
  return (error) => result.peek() === ran && warn(messageOf(error));
}
