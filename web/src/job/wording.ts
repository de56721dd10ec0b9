// The job's checks name a path in the JSON. The form has other names for the same fields.

const fieldNames: Record<string, string> = {
  global: 'global size',
  local: 'local size',
  dims: 'cells',
  base64: 'file',
  data: 'values',
  channelType: 'channel type',
  order: 'channel order',
};

const nameOf = (field: string) => fieldNames[field] ?? field;
const ordinal = (index: string) => Number(index) + 1;

const paths: [RegExp, (...parts: string[]) => string][] = [
  [
    /^launches\[(\d+)\]\.(?:args|globals)\.(.*)\.\w+(?:\[\d+\])?$/s,
    (at, name) => `${name}, in launch ${ordinal(at)},`,
  ],
  [/^launches\[(\d+)\]\.args\[(\d+)\]/, (at, index) => `Argument ${ordinal(index)} of launch ${ordinal(at)}`],
  [/^launches\[(\d+)\]\.(\w+)/, (at, field) => `The ${nameOf(field)} of launch ${ordinal(at)}`],
  [/^(?:buffers|images)\.(.*)\.data\[(\d+)\]$/s, (name, index) => `Value ${ordinal(index)} of ${name}`],
  [/^(?:buffers|images)\.(.*?)(?:\.fill)?\.(\w+)$/s, (name, field) => `The ${nameOf(field)} of ${name}`],
  [/^follows\.sizes\.(.*)$/s, (name) => `The size ${name}`],
];

export function inFormWords(message: string): string {
  const [, path = '', rest = ''] = /^The job's `(.*?)` (must be .*)$/s.exec(message) ?? [];
  for (const [pattern, words] of paths) {
    const parts = pattern.exec(path)?.slice(1);
    if (parts) return `${words(...parts)} ${rest.replace('`global`', 'the global size')}`;
  }
  return message;
}
