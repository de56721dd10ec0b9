import type {
  CompiledWgsl,
  DataType,
  Script,
  ScriptGlobal,
  StructField,
  StructType,
  WgslArgument,
} from '../generated/wasm/types.js';
import { isSharedMemory, isStructMember } from '../webgpu/cuda-kernels.js';
import { arrayTypes as typedArrays } from '../webgpu/scalars.js';
import { overlappingRuns, structName } from '../webgpu/structs.js';

const anyBuffer = 'gpu.DeviceBuffer<gpu.TypedArray | object[]> | GPUBuffer | null';

/** The TypeScript declarations of an imported kernel file, which has either its `ir` or `precompiled`. */
export function declarations({ kernels, script }: CompiledWgsl, member: 'ir' | 'precompiled'): string {
  const structs = new Map<string, string>();
  for (const argument of kernels.flatMap((kernel) => kernel.arguments)) {
    const name = structName(argument);
    if (name && argument.structType && !structs.has(name)) structs.set(name, objectType(argument.structType));
  }
  const members = kernels.flatMap((kernel) => {
    const { name } = kernel;
    const all = kernel.arguments.filter((it) => !isSharedMemory(it) && !isStructMember(kernel, it));
    const pointers = new Set(
      kernel.arguments.filter((it) => isStructMember(kernel, it)).map((it) => it.name),
    );
    const byName = [
      '    | {',
      ...all.map((it) => `        ${JSON.stringify(it.name)}: ${typeOf(it, structs, pointers)};`),
      '      }',
    ];
    const areDistinct = new Set(all.map((it) => it.name)).size === all.length;
    return [
      `  ${JSON.stringify(name)}:`,
      ...(areDistinct ? byName : []),
      `    | readonly [${all.map((it) => typeOf(it, structs, pointers)).join(', ')}];`,
    ];
  });
  const calls = script?.functions || script?.reductions ? callTypes(script) : [];
  const types = calls.length > 0 ? 'Kernels, Structs, Calls' : 'Kernels, Structs';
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
    ...calls,
    `declare const source: Extract<gpu.ProgramSource<${types}>, { ${member}: unknown }>;`,
    'export default source;',
    '',
  ].join('\n');
}

/** A script's functions with their arguments, and its reductions with their results. */
function callTypes({ functions = [], reductions = [] }: Script): string[] {
  const signatures = functions.map(({ name, parameters }) => {
    const byName = parameters.map((it) => `${JSON.stringify(it.name)}: ${parameterType(it)}`).join('; ');
    const listed = `readonly [${parameters.map(parameterType).join(', ')}]`;
    return `    ${JSON.stringify(name)}: ${listed}${byName && ` | { ${byName} }`};`;
  });
  const results = reductions.map(({ name, dataType: { scalar } = { scalar: 'u8' as const } }) => {
    return `    ${JSON.stringify(name)}: ${typedArrays[scalar].name};`;
  });
  return [
    'export type Calls = {',
    '  functions: {',
    ...signatures,
    '  };',
    '  reductions: {',
    ...results,
    '  };',
    '};',
    '',
  ];
}

function parameterType({ kind, size, dataType }: ScriptGlobal): string {
  if (kind === 'allocation') return 'gpu.Allocation';
  if (kind === 'sampler') return '{ sampler: gpu.ScriptSampler }';
  if (kind !== 'value') return 'gpu.GlobalValue | null';
  if (!dataType) return 'ArrayBufferView';
  const lane = isWide(dataType) ? 'number | bigint' : 'number';
  if (size === typedArrays[dataType.scalar].BYTES_PER_ELEMENT) return size === 1 ? 'number | boolean' : lane;
  return `readonly ${dataType.lanes > 1 ? tuple(lane, dataType.lanes) : `(${lane})[]`} | ArrayBufferView`;
}

/** `pointers` has the paths of the fields that take buffers, such as `matrix.values`. */
function typeOf(argument: WgslArgument, structs: Map<string, string>, pointers: Set<string>): string {
  const { kind, dataType, structType } = argument;
  const name = structName(argument) ?? '';
  const spelled = structType && objectType(structType, argument.name, pointers);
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
function objectType(type: StructType, path = '', pointers = new Set<string>()): string {
  const optional = new Set(overlappingRuns(type).flatMap((run) => (run.length > 1 ? run : [])));
  const member = (field: StructField) =>
    `${JSON.stringify(field.name)}${optional.has(field) ? '?' : ''}: ${fieldType(field, `${path}.${field.name}`, pointers)}`;
  return `{ ${type.fields.map(member).join('; ')} }`;
}

function fieldType(
  { dataType, structType, lengths = [] }: StructField,
  path: string,
  pointers: Set<string>,
): string {
  const first = path + '.0'.repeat(lengths.length);
  if (pointers.has(first)) return `(${anyBuffer})${'[]'.repeat(lengths.length)}`;
  const lane = dataType && isWide(dataType) ? 'bigint' : 'number';
  const lanes = dataType?.lanes ?? 1;
  const element = structType
    ? objectType(structType, first, pointers)
    : lanes > 1
      ? tuple(lane, lanes)
      : lane;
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
