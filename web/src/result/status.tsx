import { isPlaying, isResultCurrent, isWaiting, result, run, setPlaying, stop } from '../run/runner.js';
import { milliseconds } from '../ui/units.js';

/** Such as that printed text was lost. */
export function RunWarnings() {
  return [...new Set(result.value?.output.warnings)].map((warning) => (
    <p key={warning} class="status warning">
      {warning}
    </p>
  ));
}

/** What the GPU is doing or did, with the buttons that steer it. */
export function RunStatus() {
  const ran = result.value;
  if (isWaiting.value) {
    return (
      <div class="status" data-state="waiting">
        <span class="busy">Running…</span>
        <button type="button" class="patient" aria-label="Stop the run" onClick={stop}>
          Stop
        </button>
      </div>
    );
  }
  const { gpuTime, stdout } = ran?.output ?? {};
  const lines = stdout?.match(/.*\n|.+$/g)?.length;
  const facts = [
    gpuTime === undefined ? ran && 'Ran' : `GPU time ${milliseconds(gpuTime)}`,
    ran?.job.animation && `frame ${ran.frame}`,
    lines && `${lines} printed ${lines === 1 ? 'line' : 'lines'}`,
  ];
  return (
    <div class="status" data-state={ran ? 'ran' : 'idle'}>
      <span>{facts.filter(Boolean).join(' · ')}</span>
      {ran && !isResultCurrent.value && <span class="tag">Edited since: run again</span>}
      {ran?.job.animation && (
        <>
          <button type="button" onClick={() => run({ play: isPlaying.value })}>
            Reset
          </button>
          <button type="button" onClick={() => setPlaying(!isPlaying.value)}>
            {isPlaying.value ? 'Pause' : 'Play'}
          </button>
        </>
      )}
    </div>
  );
}
