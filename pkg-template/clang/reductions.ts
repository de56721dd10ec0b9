// RenderScript's `#pragma rs reduce`, which clang drops. `crate/clang/renderscript-reduce.h` says what is done.

import type { FileSystem } from './files.js';
import type { ClangResult, CompleteCall } from './run.js';

const header = 'renderscript-reduce.h';

/** The call with the source's reductions spelled out at its end, if it is a script that has any. */
export async function withReductions(
  call: CompleteCall,
  run: (call: CompleteCall) => Promise<ClangResult>,
): Promise<CompleteCall> {
  const { filename, files, flags = [], language } = call;
  const entry = language.headers.some(([name]) => name === header) ? files(filename) : undefined;
  const source = entry?.file?.read();
  if (!source || !/reduce|include/.test(new TextDecoder().decode(source) + flags)) return call;

  const { ir: preprocessed } = await run({ ...call, flags: [...flags, '-E'] });
  const pragmas = new TextDecoder().decode(preprocessed).matchAll(/^ *#pragma rs (reduce.*)/gm);
  const lines = [...pragmas].map(([, clauses]) => `RS__REDUCTION(${clauses})\n`).join('');
  if (!lines) return call;
  const ended = new Uint8Array(
    await new Blob([source.slice(), `\n\n#include <${header}>\n${lines}`]).arrayBuffer(),
  );
  const withEnding: FileSystem = (path) => {
    const found = files(path);
    const isSource = found && found.identity === entry?.identity;
    return isSource ? { ...found, file: { size: ended.length, read: () => ended } } : found;
  };
  return { ...call, files: withEnding, flags: [...flags, '-g'] };
}
