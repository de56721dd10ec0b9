import { clangFiles } from '../generated/clang-files.js';

/** How clang compiles one source language. `crate/src/cli/language.rs` reads the same files. */
export interface Language {
  flags: string[];
  /** Names and contents of headers of our own, for the system include path. */
  headers: [string, string][];
}

const languages = [{ extensions: /\.(cl|clcpp)$/i, flags: clangFiles['opencl.flags'], headers: [] }];

export function languageOf(filename: string): Language | undefined {
  const language = languages.find(({ extensions }) => extensions.test(filename));
  return (
    language && { ...language, flags: language.flags.split(/\r?\n/).filter((line) => line.startsWith('-')) }
  );
}
