import { diffArrays } from 'diff';
import type { LineOrigin, Stage, Trace } from 'kernport';
import { useMemo, useState } from 'preact/hooks';
import { Code } from '../code/code.js';
import type { Origins } from '../code/links.js';
import { Empty, Select } from '../ui/controls.js';

/** Each pass's output, with the lines that it removed and added. */
export function Passes(traces: { vulkan: Trace | undefined; webgpu: Trace | undefined }) {
  const [target, setTarget] = useState<'vulkan' | 'webgpu'>('vulkan');
  const [wanted, setIndex] = useState(0);
  const trace = traces[target];
  // The last stage is the target's own code, which has a tab of its own.
  const stages = trace?.stages.slice(0, -1) ?? [];
  const index = Math.min(wanted, stages.length - 1);
  const [before, after] = [stages[index - 1], stages[index]];
  const changes = useMemo(() => after && compare(before ?? after, after), [before, after]);
  const targets = [
    ['vulkan', 'For Vulkan'],
    ['webgpu', 'For WebGPU'],
  ] as const;
  return (
    <div class="passes">
      <div class="list">
        <Select label="Target" value={target} options={targets} onChoice={setTarget} />
        {stages.map(({ name, text }, at) => (
          <button key={at} type="button" aria-pressed={at === index} onClick={() => setIndex(at)}>
            {name}
            <small>
              {text === stages[at - 1]?.text ? 'no change' : `${text.trimEnd().split('\n').length} lines`}
            </small>
          </button>
        ))}
      </div>
      {changes ? (
        <Code key={`${target} ${index}`} label="Output of the pass" language="assembly" {...changes} />
      ) : (
        <Empty>This target did not compile.</Empty>
      )}
    </div>
  );
}

function compare(
  before: Stage,
  after: Stage,
): { text: string; origins: Origins; lineClasses: Map<number, string> } {
  const linesOf = ({ text, origins }: Stage) =>
    text.split('\n').map((line, index) => ({ line, origin: origins[index] }));
  const [old, now] = [linesOf(before), linesOf(after)];
  // A pass that rewrites a huge module is shown without its changes.
  const parts = diffArrays(old, now, { comparator: (a, b) => a.line === b.line, timeout: 300 }) ?? [
    { value: now, added: false, removed: false },
  ];
  const lines: { line: string; origin: LineOrigin | undefined }[] = [];
  const lineClasses = new Map<number, string>();
  for (const { value, added, removed } of parts) {
    for (const line of value) {
      lines.push(line);
      if (added || removed) lineClasses.set(lines.length, added ? 'added' : 'removed');
    }
  }
  return {
    text: lines.map(({ line }) => line).join('\n'),
    origins: (line) => [lines[line - 1]?.origin ?? []].flat(),
    lineClasses,
  };
}
