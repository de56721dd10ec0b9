import type { Argument, DescriptorMap } from 'kernport';
import { Scroller } from '../ui/controls.js';

type Row = Partial<Record<(typeof columns)[number], string | number>>;
const columns = ['Name', 'Type', 'Kind', 'Set', 'Binding', 'Offset', 'Size', 'Spec id'] as const;

export function DescriptorTable({ map }: { map: DescriptorMap }) {
  const groups = map.kernels.map(({ name, arguments: args, implicitArguments, requiredGroupSize }) => ({
    title: requiredGroupSize ? `${name}, in groups of ${requiredGroupSize.join('×')}` : name,
    rows: [...args, ...implicitArguments].map(argumentRow),
  }));
  return (
    <Scroller label="Descriptor map">
      <table class="facts">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        {[...groups, { title: 'The whole module', rows: moduleRows(map) }].map(({ title, rows }) => (
          <tbody key={title}>
            <tr>
              <th colSpan={columns.length} scope="rowgroup">
                {title}
              </th>
            </tr>
            {rows.map((row) => (
              <tr key={row}>
                {columns.map((column) => (
                  <td key={column}>{row[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </Scroller>
  );
}

function argumentRow({
  name,
  typeName,
  kind,
  set,
  binding,
  offset,
  size,
  lengthSpecId,
  identity,
}: Argument): Row {
  return {
    Name: name,
    Type: typeName,
    Kind: kind,
    Set: set,
    Binding: binding,
    Offset: kind.startsWith('pod') ? offset : undefined,
    Size: size || undefined,
    'Spec id': lengthSpecId ?? identity?.specId,
  };
}

function moduleRows({ literalSamplers, constants, variables, printf, specConstants }: DescriptorMap): Row[] {
  const buffers = Object.entries({ constants, variables, printf }).flatMap(([Name, buffer]) => {
    if (!buffer) return [];
    const Size = 'size' in buffer ? buffer.size : buffer.data.length;
    return { Name, Kind: 'buffer', Set: buffer.set, Binding: buffer.binding, Size };
  });
  return [
    ...literalSamplers.map(({ mask, set, binding }) => ({
      Name: `0x${mask.toString(16)}`,
      Kind: 'literal sampler',
      Set: set,
      Binding: binding,
    })),
    ...buffers,
    ...specConstants.map(({ kind, id }) => ({ Name: kind, Kind: 'spec constant', 'Spec id': id })),
  ];
}
