import type { Trace } from 'kernport';
import { useMemo, useState } from 'preact/hooks';
import { Code } from '../code/code.js';
import type { Origins } from '../code/links.js';
import { isCurrent, output } from '../compile/compiler.js';
import type { Output } from '../compile/messages.js';
import { Empty, Select } from '../ui/controls.js';
import { Pane } from '../ui/pane.js';
import { DescriptorTable } from './descriptors.js';
import { writtenOrigins } from './folded.js';
import { Needs } from './needs.js';
import { Passes } from './passes.js';
import { PushConstantBlock } from './push-constants.js';

const tabs = ['LLVM IR', 'Passes', 'SPIR-V', 'WGSL', 'Descriptors', 'Push constants', 'Needs'] as const;
type Tab = (typeof tabs)[number];

export function InspectPane() {
  const [tab, setTab] = useState<Tab>('WGSL');
  const [wanted, setKernel] = useState('');
  const built = output.value;
  const listed = tab === 'Push constants' ? built?.vulkan?.descriptorMap.kernels : built?.webgpu?.kernels;
  const names = (listed ?? []).map(({ name }) => name);
  const kernel = names.includes(wanted) ? wanted : (names[0] ?? '');
  const picksKernel = names.length > 1 && ['Passes', 'WGSL', 'Push constants'].includes(tab);
  const isOutdated = built !== undefined && !isCurrent.value;
  const tools = (
    <>
      {isOutdated && <span class="tag">Outdated</span>}
      {picksKernel && (
        <Select label="Kernel to inspect" value={kernel} options={names} onChoice={setKernel} />
      )}
    </>
  );
  return (
    <Pane label="Compiler" tabs={tabs} tab={tab} onTab={setTab} isOutdated={isOutdated} tools={tools}>
      {built ? <Content tab={tab} built={built} kernel={kernel} /> : <Empty>Nothing is compiled yet.</Empty>}
    </Pane>
  );
}

function Content({ tab, built, kernel }: { tab: Tab; built: Output; kernel: string }) {
  const { vulkan } = built;
  const wgsl = built.webgpu?.kernels.find(({ name }) => name === kernel);
  if (tab === 'LLVM IR') return <LlvmIr built={built} />;
  if (tab === 'Needs') return <Needs built={built} />;
  if (tab === 'Passes') return <Passes vulkan={vulkan?.trace} webgpu={wgsl?.trace} />;
  if (tab === 'WGSL') {
    return wgsl?.trace ? (
      <Written key={tab} label={tab} trace={wgsl.trace} />
    ) : (
      <Empty>There is no WGSL.</Empty>
    );
  }
  if (!vulkan?.trace) return <Empty>There is no SPIR-V.</Empty>;
  if (tab === 'SPIR-V') return <Written key={tab} label={tab} trace={vulkan.trace} />;
  if (tab === 'Descriptors') return <DescriptorTable map={vulkan.descriptorMap} />;
  return <PushConstantBlock compiled={vulkan} kernel={kernel} />;
}

function Written({ label, trace }: { label: 'WGSL' | 'SPIR-V'; trace: Trace }) {
  const origins = useMemo(() => writtenOrigins(trace), [trace]);
  return (
    <Code
      label={`${label} code`}
      text={trace.stages.at(-1)?.text ?? ''}
      language={label === 'WGSL' ? 'wgsl' : 'assembly'}
      origins={origins}
    />
  );
}

function LlvmIr({ built }: { built: Output }) {
  // The first stage has both origins of each instruction, which ties the IR's lines to the source's.
  const origins = useMemo<Origins>(() => {
    const traces = [built.vulkan, ...(built.webgpu?.kernels ?? [])].map((target) => target?.trace);
    const known = traces.flatMap((trace) => trace?.stages[0]?.origins ?? []);
    const sourceLines = new Map(known.map(({ irLine, sourceLine }) => [irLine, sourceLine]));
    return (irLine) => [{ irLine, sourceLine: sourceLines.get(irLine) ?? 0 }];
  }, [built]);
  if (typeof built.ir !== 'string')
    return <Empty>Bitcode has no text. The first pass shows what was read.</Empty>;
  return <Code label="LLVM IR code" text={built.ir} language="assembly" origins={origins} />;
}
