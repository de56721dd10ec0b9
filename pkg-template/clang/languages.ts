import { languages } from '../generated/languages.js';

/** How clang compiles one source language. The table is the one in `crate/src/cli/language.rs`. */
export interface Language {
  flags: string[];
  /** Names and contents of headers of our own, for the system include path. */
  headers: [string, string][];
}

export function languageOf(filename: string): Language | undefined {
  const name = filename.toLowerCase();
  const language = languages.find(({ extensions }) => extensions.some((ending) => name.endsWith(ending)));
  return language && { flags: [...language.flags], headers: language.headers as Language['headers'] };
}
