import type { ComponentChildren } from 'preact';
import { type DeviceKind, noGpu } from '../run/device.js';
import {
  failure,
  findings,
  isChecking,
  isPlaying,
  isResultCurrent,
  isWaiting,
  result,
} from '../run/outcome.js';
import { run, setPlaying, stop } from '../run/runner.js';
import { Empty, Scroller } from '../ui/controls.js';
import { milliseconds } from '../ui/units.js';

export const deviceNames: Record<DeviceKind, string> = { gpu: 'GPU', cpu: 'CPU', sanitizer: 'CPU' };

/** Such as that printed text was lost. */
export function RunWarnings() {
  return [...new Set(result.value?.output.warnings)].map((warning) => (
    <p key={warning} class="status warning">
      {warning}
    </p>
  ));
}

/** What the device is doing or did with the job, and the buttons that steer it. */
export function RunStatus() {
  const ran = result.value;
  if (!ran) return <StatusLine facts={[]} />;
  const { gpuTime, stdout } = ran.output;
  const device = deviceNames[ran.kind];
  const lines = stdout.match(/.*\n|.+$/g)?.length;
  // The sanitizer's time says nothing about the kernel's.
  const isTimed = gpuTime !== undefined && ran.kind !== 'sanitizer';
  const facts = [
    isTimed ? `${device} time ${milliseconds(gpuTime)}` : `Ran on the ${device}`,
    ran.job.animation && `frame ${ran.frame}`,
    lines && `${lines} printed ${lines === 1 ? 'line' : 'lines'}`,
  ];
  return (
    <StatusLine facts={facts}>
      {ran.job.animation && (
        <>
          <button type="button" onClick={() => run({ play: isPlaying.value })}>
            Reset
          </button>
          <button type="button" onClick={() => setPlaying(!isPlaying.value)}>
            {isPlaying.value ? 'Pause' : 'Play'}
          </button>
        </>
      )}
    </StatusLine>
  );
}

/** There are no `facts` unless something has run. */
export function StatusLine({ facts, children }: { facts: readonly unknown[]; children?: ComponentChildren }) {
  const hasRun = facts.length > 0;
  return (
    <>
      {noGpu.value && (
        <p class="status" title={noGpu.value}>
          <span>
            No WebGPU here, so this runs on the CPU. <a href="manual/playground.html#devices">Why?</a>
          </span>
        </p>
      )}
      {!isWaiting.value && <Verdict />}
      {isWaiting.value ? (
        <div class="status" data-state="waiting">
          <span class="busy">{activity()}</span>
          <button type="button" class="patient" aria-label="Stop the run" onClick={stop}>
            Stop
          </button>
        </div>
      ) : (
        <div class="status" data-state={hasRun ? 'ran' : 'idle'}>
          <span>{facts.filter(Boolean).join(' · ')}</span>
          {hasRun && !isResultCurrent.value && <span class="tag">Edited since: run again</span>}
          {children}
        </div>
      )}
    </>
  );
}

function Verdict() {
  const count = findings.value?.length;
  if (count === undefined) return null;
  if (count === 0) return <p class="status clean">Check found no bug in this run.</p>;
  return (
    <p class="status failure">
      Check has {count === 1 ? 'a finding' : `${count} findings`}, marked in the source.
    </p>
  );
}

function activity(): string {
  return isChecking.value ? 'Checking…' : 'Running…';
}

export function NoResult() {
  const { kind, message } = failure.value ?? {};
  if (isWaiting.value) return <Empty>{activity()}</Empty>;
  if (kind !== 'error') return <Empty>{message ?? 'Press Run, or Ctrl or Cmd + Enter.'}</Empty>;
  return (
    <Scroller label="Why the run failed">
      <pre class="printed failure" role="alert">
        {message}
      </pre>
    </Scroller>
  );
}
