import { useLayoutEffect, useRef } from 'preact/hooks';
import { failure, isResultCurrent, isWaiting, transcript } from '../run/outcome.js';
import type { Transcript } from '../run/program.js';
import { Empty, Scroller } from '../ui/controls.js';
import { Pane } from '../ui/pane.js';
import { deviceNames, NoResult, StatusLine } from './status.js';

/** The result of a whole program. */
export function ConsolePane() {
  const printed = transcript.value;
  const ended = printed?.output;
  const facts = ended ? [`Ran on the ${deviceNames[printed.kind]}`, `exit status ${ended.status}`] : [];
  return (
    <Pane
      label="Result"
      tabs={['Console']}
      tab="Console"
      onTab={() => {}}
      isOutdated={ended && !isResultCurrent.value && !failure.value}
      footer={<StatusLine facts={failure.value ? [] : facts} />}
    >
      {printed ? <Console printed={printed} /> : <NoResult />}
    </Pane>
  );
}

function Console({ printed: { pieces, isCut, output } }: { printed: Transcript }) {
  const text = useRef<HTMLPreElement>(null);
  const height = useRef(0);
  const trouble = isWaiting.value ? undefined : failure.value;
  // The view follows the output, unless the user has scrolled back.
  useLayoutEffect(() => {
    const scroller = text.current?.parentElement;
    if (!scroller) return;
    const wasAtEnd = scroller.scrollTop + scroller.clientHeight >= height.current - 20;
    height.current = scroller.scrollHeight;
    if (wasAtEnd) scroller.scrollTop = height.current;
  }, [pieces, trouble]);

  if (output && !trouble && pieces.length === 0) return <Empty>The program printed nothing.</Empty>;
  return (
    <Scroller label="Output of the program">
      {isCut && <p class="caption">Earlier output is dropped.</p>}
      <pre ref={text} class="printed">
        {pieces.map(({ stream, text }, index) => (
          <span key={index} class={stream}>
            {text}
          </span>
        ))}
      </pre>
      {trouble && (
        <pre class="printed failure" role="alert">
          {trouble.message}
        </pre>
      )}
    </Scroller>
  );
}
