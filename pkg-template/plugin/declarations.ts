import type { WgslArgument, WgslKernel } from '../generated/wasm/types.js';

/** The TypeScript declarations of an imported kernel file. */
export function declarations(kernels: readonly WgslKernel[]): string {
  const members = kernels.flatMap(({ name, arguments: all }) => {
    const byName = [
      '    | {',
      ...all.map((it) => `        ${JSON.stringify(it.name)}: ${typeOf(it)};`),
      '      }',
    ];
    const areDistinct = new Set(all.map((it) => it.name)).size === all.length;
    return [
      `  ${JSON.stringify(name)}:`,
      ...(areDistinct ? byName : []),
      `    | readonly [${all.map(typeOf).join(', ')}];`,
    ];
  });
  return [
    '// Written by kernport/plugin.',
    "import type * as gpu from 'kernport/webgpu';",
    '',
    'export interface Kernels {',
    ...members,
    '}',
    '',
    'declare const source: Extract<gpu.ProgramSource<Kernels>, { ir: unknown }>;',
    'export default source;',
    '',
  ].join('\n');
}

function typeOf({ kind, dataType }: WgslArgument): string {
  switch (kind) {
    case 'buffer':
      return `gpu.DeviceBuffer${dataType ? `<${arrayTypes(dataType.scalar)}>` : ''} | GPUBuffer | null`;
    case 'local':
      return '{ local: number }';
    case 'image':
      return 'gpu.DeviceImage | GPUTexture';
    case 'sampler':
      return '{ sampler: gpu.Sampler }';
    case 'value': {
      if (!dataType) return 'ArrayBufferView | ArrayBuffer';
      const lane = /^[iu]64$/.test(dataType.scalar) ? 'number | bigint' : 'number';
      if (dataType.lanes === 1) return lane;
      return `readonly [${Array(dataType.lanes).fill(lane).join(', ')}] | ArrayBufferView`;
    }
  }
}

/** Integers come in either sign, since IR without type names does not tell. Bytes may hold anything. */
function arrayTypes(scalar: string): string {
  const bits = scalar.slice(1);
  if (bits === '8') return 'gpu.TypedArray';
  if (scalar === 'f16') return 'Uint16Array';
  if (scalar.startsWith('f')) return `Float${bits}Array`;
  return bits === '64' ? 'BigInt64Array | BigUint64Array' : `Int${bits}Array | Uint${bits}Array`;
}
