import { clangFiles } from '../generated/clang-files.js';

/** How clang compiles one source language. */
export interface Language {
  extensions: string[];
  flags: string[];
  /** Headers of our own, by path. */
  files: Record<string, string>;
}

export function languageOf(filename: string): Language | undefined {
  const languages: Language[] = [
    { extensions: ['.cl'], flags: flagsIn(clangFiles['opencl.flags']), files: {} },
  ];
  return languages.find(({ extensions }) =>
    extensions.some((ending) => filename.toLowerCase().endsWith(ending)),
  );
}

function flagsIn(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line.startsWith('-'));
}
