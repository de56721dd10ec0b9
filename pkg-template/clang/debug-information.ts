// Only debug information names the fields of a struct. Clang gives all of it or none, and the rest is large,
// and holds the paths of the machine that it ran on.

/** Whether the user has said how much there should be, with `-g`, `-g0`, `-gline-tables-only` or the like. */
export function choosesDebugInformation(flags: readonly string[]): boolean {
  return flags.some((flag) => /^-g(\d|line-|mlt|gdb|lldb|dwarf|$)/.test(flag));
}

/** Takes the IR of the pinned clang, as text. What is left is valid, and describes the structs that kernels take. */
export function keepOnlyStructs(ir: string): string {
  const nodes = new Map<string, string>();
  const lines: string[] = [];
  for (const line of ir.split('\n')) {
    const [, id, node] = /^(!\d+) = (.*)/s.exec(line) ?? [];
    if (id && node) nodes.set(id, node);
    else if (!/^ +#dbg_/.test(line)) lines.push(line);
  }
  for (const [id, node] of nodes) nodes.set(id, trimmed(node, nodes));

  const hasFields = (id: string) => nodes.get(id)?.includes('tag: DW_TAG_member');
  const takesStruct = (line: string) =>
    / spir_kernel /.test(line) && [...reachable([/ !dbg !\d+/.exec(line)?.[0] ?? ''], nodes)].some(hasFields);
  // Nothing else tells the types of a RenderScript reduction, or of a CUDA kernel's arguments.
  const symbolsIn = (line: string) => line.match(/@[\w$.]+|@"[^"]*"/g) ?? [];
  const reducing = new Set(lines.filter((line) => line.startsWith('@rs__reduction')).flatMap(symbolsIn));
  const reduces = (line: string) => reducing.has(symbolsIn(line)[0] ?? '');
  const functions = lines.filter((line) => line.startsWith('define '));
  const described = new Set(
    functions.filter((line) => takesStruct(line) || reduces(line) || / ptx_kernel /.test(line)),
  );
  const kept = lines
    .filter((line) => described.size > 0 || !line.startsWith('!llvm.dbg.cu'))
    .map((line) => (described.has(line) ? line : withoutAttachments(line)));

  const used = reachable(kept, nodes);
  const definitions = [...nodes].filter(([id]) => used.has(id)).map(([id, node]) => `${id} = ${node}\n`);
  return `${kept.join('\n').trimEnd()}\n\n${definitions.join('')}`;
}

/** A string constant may look like an attachment, but a quote always follows it. */
function withoutAttachments(line: string): string {
  if (line.startsWith('declare ')) return line.replace(/^declare !dbg !\d+/, 'declare');
  return line.replace(/,? !(dbg|DIAssignID) !\d+(?=[^"]*$)/g, '');
}

/** Cuts a node's ties to variables, places and paths. */
function trimmed(node: string, nodes: Map<string, string>): string {
  if (node.startsWith('!DIFile(')) return '!DIFile(filename: "kernel", directory: "")';
  if (/^distinct !DI(Subprogram|CompileUnit)\(/.test(node)) {
    return node.replace(/, (retainedNodes|retainedTypes|enums|globals|imports|macros): !\d+/g, '');
  }
  // A loop's node lists where the loop starts and ends.
  const isLocation = (id: string) => /^(distinct )?!DILocation\(/.test(nodes.get(id) ?? '');
  return node.startsWith('distinct !{')
    ? node.replace(/, (!\d+)/g, (all, id) => (isLocation(id) ? '' : all))
    : node;
}

function reachable(texts: readonly string[], nodes: Map<string, string>): Set<string> {
  const mentioned = (text = '') => text.match(/!\d+/g) ?? [];
  const found = new Set<string>(texts.flatMap((text) => mentioned(text)));
  for (const id of found) for (const next of mentioned(nodes.get(id))) found.add(next);
  return found;
}
