import { clangFiles } from '../generated/clang-files.js';

/** How clang compiles one source language. `crate/src/cli/language.rs` reads the same files. */
export interface Language {
  flags: string[];
  /** Names and contents of headers of our own, for the system include path. */
  headers: [string, string][];
}

const languages: { extensions: RegExp; flags: string; headers: Language['headers'] }[] = [
  { extensions: /\.cl$/i, flags: clangFiles['opencl.flags'], headers: [] },
  {
    extensions: /\.clcpp$/i,
    flags: clangFiles['opencl.flags'] + clangFiles['opencl-cpp.flags'],
    headers: [],
  },
  {
    extensions: /\.(rs|rscript)$/i,
    flags: clangFiles['renderscript.flags'],
    headers: [['renderscript.h', clangFiles['renderscript.h']]],
  },
];

export function languageOf(filename: string): Language | undefined {
  const language = languages.find(({ extensions }) => extensions.test(filename));
  return (
    language && { ...language, flags: language.flags.split(/\r?\n/).filter((line) => line.startsWith('-')) }
  );
}
