import type { Compiled } from 'kernport';
import { Empty, Scroller } from '../ui/controls.js';

const rowBytes = 16;

interface Span {
  name: string;
  role: 'launch' | 'argument' | 'padding';
  offset: number;
  size: number;
}

/** A kernel's push constants, byte by byte. */
export function PushConstantBlock({ compiled, kernel: name }: { compiled: Compiled; kernel: string }) {
  const kernel = compiled.descriptorMap.kernels.find((kernel) => kernel.name === name);
  if (!kernel?.pushConstantSize) return <Empty>This kernel needs no push constants.</Empty>;
  const members: Span[] = [
    ...compiled.pushConstants.map(({ kind, ...place }) => ({
      ...place,
      name: kind,
      role: 'launch' as const,
    })),
    ...[...kernel.arguments, ...kernel.implicitArguments]
      .filter(({ kind }) => kind === 'pod_pushconstant')
      .map((argument) => ({ ...argument, role: 'argument' as const })),
  ];
  const spans = withPadding(members, kernel.pushConstantSize);
  const padding = spans.reduce((sum, { role, size }) => sum + (role === 'padding' ? size : 0), 0);
  const starts = Array.from(
    { length: Math.ceil(kernel.pushConstantSize / rowBytes) },
    (_, row) => row * rowBytes,
  );
  return (
    <Scroller label="Push constants">
      <p class="caption">
        {kernel.pushConstantSize} bytes, of which {padding} are padding.
        <span class="key launch">Describes the launch</span>
        <span class="key argument">Argument</span>
        <span class="key padding">Padding</span>
      </p>
      <div class="bytes">
        <span />
        {Array.from({ length: rowBytes }, (_, byte) => (
          <small key={byte}>{byte}</small>
        ))}
        {starts.flatMap((start) => [
          <small key={start} class="offset">
            {start}
          </small>,
          ...spans.map(({ name, role, offset, size }) => {
            const bytes = Math.min(offset + size, start + rowBytes) - Math.max(offset, start);
            const title = `${name}: ${size} bytes at offset ${offset}`;
            return (
              bytes > 0 && (
                <span key={`${start} ${offset}`} class={role} title={title} style={{ '--bytes': bytes }}>
                  {role !== 'padding' && name}
                </span>
              )
            );
          }),
        ])}
      </div>
    </Scroller>
  );
}

function withPadding(members: readonly Span[], total: number): Span[] {
  const spans: Span[] = [];
  let end = 0;
  const padTo = (offset: number) =>
    offset > end && spans.push({ name: 'padding', role: 'padding', offset: end, size: offset - end });
  for (const member of members.toSorted((a, b) => a.offset - b.offset)) {
    padTo(member.offset);
    spans.push(member);
    end = member.offset + member.size;
  }
  padTo(total);
  return spans;
}
