import type { DataType, StructField, StructType, WgslArgument, WgslKernel } from '../generated/wasm/types.js';
import { overlappingRuns, structName } from '../webgpu/structs.js';

/** The TypeScript declarations of an imported kernel file, which has either its `ir` or `precompiled`. */
export function declarations(kernels: readonly WgslKernel[], member: 'ir' | 'precompiled'): string {
  const structs = new Map<string, string>();
  for (const argument of kernels.flatMap((kernel) => kernel.arguments)) {
    const name = structName(argument);
    if (name && argument.structType && !structs.has(name)) structs.set(name, objectType(argument.structType));
  }
  const members = kernels.flatMap(({ name, arguments: all }) => {
    const byName = [
      '    | {',
      ...all.map((it) => `        ${JSON.stringify(it.name)}: ${typeOf(it, structs)};`),
      '      }',
    ];
    const areDistinct = new Set(all.map((it) => it.name)).size === all.length;
    return [
      `  ${JSON.stringify(name)}:`,
      ...(areDistinct ? byName : []),
      `    | readonly [${all.map((it) => typeOf(it, structs)).join(', ')}];`,
    ];
  });
  return [
    '// Written by kernport/plugin.',
    "import type * as gpu from 'kernport/webgpu';",
    '',
    // Unlike an interface, this lets the program pass for one whose structs are unknown.
    'export type Structs = {',
    ...[...structs].map(([name, type]) => `  ${JSON.stringify(name)}: ${type};`),
    '};',
    '',
    'export interface Kernels {',
    ...members,
    '}',
    '',
    `declare const source: Extract<gpu.ProgramSource<Kernels, Structs>, { ${member}: unknown }>;`,
    'export default source;',
    '',
  ].join('\n');
}

function typeOf(argument: WgslArgument, structs: Map<string, string>): string {
  const { kind, dataType, structType } = argument;
  const name = structName(argument) ?? '';
  const spelled = structType && objectType(structType);
  const struct = spelled && structs.get(name) === spelled ? `Structs[${JSON.stringify(name)}]` : spelled;
  switch (kind) {
    case 'buffer': {
      const contents = dataType ? arrayTypes(dataType.scalar) : `gpu.TypedArray | ${struct ?? 'object'}[]`;
      return `gpu.DeviceBuffer<${contents}> | GPUBuffer | null`;
    }
    case 'local':
      return '{ local: number }';
    case 'image':
      return 'gpu.DeviceImage | GPUTexture';
    case 'sampler':
      return '{ sampler: gpu.Sampler }';
    case 'value': {
      if (!dataType) return `${struct ? `${struct} | ` : ''}ArrayBufferView | ArrayBuffer`;
      const lane = isWide(dataType) ? 'number | bigint' : 'number';
      return dataType.lanes === 1 ? lane : `readonly ${tuple(lane, dataType.lanes)} | ArrayBufferView`;
    }
  }
}

/** Of a union, one member is enough. */
function objectType(type: StructType): string {
  const optional = new Set(overlappingRuns(type).flatMap((run) => (run.length > 1 ? run : [])));
  const member = (field: StructField) =>
    `${JSON.stringify(field.name)}${optional.has(field) ? '?' : ''}: ${fieldType(field)}`;
  return `{ ${type.fields.map(member).join('; ')} }`;
}

function fieldType({ dataType, structType, lengths = [] }: StructField): string {
  const lane = dataType && isWide(dataType) ? 'bigint' : 'number';
  const lanes = dataType?.lanes ?? 1;
  const element = structType ? objectType(structType) : lanes > 1 ? tuple(lane, lanes) : lane;
  return element + '[]'.repeat(lengths.length);
}

function isWide({ scalar }: DataType): boolean {
  return scalar === 'i64' || scalar === 'u64';
}

function tuple(type: string, length: number): string {
  return `[${Array(length).fill(type).join(', ')}]`;
}

/** Integers come in either sign, since IR without type names does not tell. Bytes may hold anything. */
function arrayTypes(scalar: string): string {
  const bits = scalar.slice(1);
  if (bits === '8') return 'gpu.TypedArray';
  if (scalar === 'f16') return 'Uint16Array';
  if (scalar.startsWith('f')) return `Float${bits}Array`;
  return bits === '64' ? 'BigInt64Array | BigUint64Array' : `Int${bits}Array | Uint${bits}Array`;
}
