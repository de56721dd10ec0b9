import { output, recompile, status, stop } from '../compile/compiler.js';
import { milliseconds } from '../ui/units.js';

/** What the compiler is doing, or how long it took. */
export function CompileStatus() {
  const now = status.value;
  return (
    <div class="status" data-state={now.kind}>
      {now.kind === 'downloading' && (
        <>
          <span>Fetching clang. This happens once.</span>
          <progress aria-label="Clang's download" value={now.progress.loaded} max={now.progress.total} />
        </>
      )}
      {now.kind === 'compiling' && <span>Compiling…</span>}
      {now.kind === 'stopped' && <span>The compile was stopped.</span>}
      {now.kind === 'noClang' && <span role="alert">Clang did not load ({now.message}).</span>}
      {now.kind === 'done' && <span>{now.succeeded ? times() : 'Did not compile.'}</span>}
      {now.kind === 'compiling' && (
        <button type="button" class="patient" onClick={stop}>
          Stop
        </button>
      )}
      {(now.kind === 'stopped' || now.kind === 'noClang') && (
        <button type="button" onClick={() => recompile()}>
          Try again
        </button>
      )}
    </div>
  );
}

function times(): string {
  const { clang, vulkan, webgpu } = output.value?.milliseconds ?? {};
  const steps = Object.entries({ Clang: clang, 'SPIR-V': vulkan, WGSL: webgpu });
  return steps
    .flatMap(([name, time]) => (time === undefined ? [] : `${name} in ${milliseconds(time)}`))
    .join(' · ');
}
