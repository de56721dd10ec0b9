/** JSON with a line for each buffer and argument, however long its data is. */
export function jobText(value: unknown, indent = ''): string {
  const line = oneLine(value);
  const isFlat = typeof value !== 'object' || value === null || Object.values(value).every(isPlain);
  if (isFlat || (indent !== '' && indent.length + line.length <= 64)) return line;
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const rows = members(value, (member) => jobText(member, inner));
  return `${open}\n${rows.map((row) => inner + row).join(',\n')}\n${indent}${close}`;
}

function isPlain(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

function oneLine(value: unknown): string {
  if (isPlain(value)) return Object.is(value, -0) ? '-0.0' : JSON.stringify(value);
  const inside = members(value as object, oneLine).join(', ');
  return Array.isArray(value) ? `[${inside}]` : inside ? `{ ${inside} }` : '{}';
}

function members(value: object, print: (member: unknown) => string): string[] {
  if (Array.isArray(value)) return value.map((member) => print(member));
  const present = Object.entries(value).filter(([, member]) => member !== undefined);
  return present.map(([key, member]) => `${JSON.stringify(key)}: ${print(member)}`);
}
