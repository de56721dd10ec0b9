import type { LineOrigin, Trace } from 'kernport';
import type { Origins } from '../code/links.js';

/**
 * The origins of the lines of WGSL or SPIR-V. A value that is used once has no line of its own in WGSL: it is
 * part of the statement that uses it. The last pass's listing tells which statement that is.
 */
export function writtenOrigins({ stages }: Trace): Origins {
  const written = stages.at(-1)?.origins ?? [];
  const listing = stages.at(-2);
  const keyOf = ({ irLine, sourceLine }: LineOrigin) => `${irLine} ${sourceLine}`;
  const hasLine = new Set(written.filter(({ irLine, sourceLine }) => irLine || sourceLine).map(keyOf));

  const folded = new Map<string, LineOrigin[]>();
  /** For each value, the origin of the written line that uses it first. */
  const homes = new Map<string, string>();
  // Uses come after definitions, so going backwards meets a value's home before the value.
  for (const [index, text] of [...(listing?.text.split('\n') ?? []).entries()].reverse()) {
    const origin = listing?.origins[index];
    if (!origin) continue;
    if (text.startsWith('}')) homes.clear();
    const defined = /^\s*(v\d+):/.exec(text)?.[1] ?? '';
    const isWritten = hasLine.has(keyOf(origin));
    const home = isWritten ? keyOf(origin) : homes.get(defined);
    if (home === undefined) continue;
    for (const value of text.match(/\bv\d+\b/g) ?? []) homes.set(value, home);
    if (!folded.has(home)) folded.set(home, []);
    if (!isWritten) folded.get(home)?.push(origin);
  }

  return (line) => {
    const own = written[line - 1];
    return own ? [own, ...(folded.get(keyOf(own)) ?? [])] : [];
  };
}
