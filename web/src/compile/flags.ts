// Sorts the text of the two flag fields into what clang needs and what Kernport needs.

import { CompileError, type Diagnostic, type Options, readCommandLine } from 'kernport';
import { languageOf } from '../project/naming.js';
import { isSource, type Project, type ProjectFile, splitFlags } from '../project/project.js';

export interface Flags {
  clang: string[];
  /** There are none for an empty field, which leaves the library's defaults in force. */
  options: Options;
  problems: readonly Diagnostic[];
}

/** The start of a pasted command line, with any prompt and path. */
const program = /^\s*([$>%]\s+)?(npx\s+)?(\S*[\\/])?(clspv|kernport)(\.exe)?(?=\s|$)/;
const lineContinuation = /\s[\\^`](?=\s|$)/g;

/** The compiler must be loaded. */
export function flagsOf({ files: [main], flags, options }: Omit<Project, 'job'>): Flags {
  // A command line is clspv's, whichever field it was pasted in.
  const lines = program.test(flags) ? [flags, options] : [options];
  const own = program.test(flags) ? [] : splitFlags(flags);
  const words = lines.flatMap((line) => splitFlags(line.replace(program, '').replace(lineContinuation, ' ')));
  const isCommand = lines.some((line) => program.test(line));
  if (!isCommand && words.length === 0) return { clang: own, options: {}, problems: [] };

  try {
    const { options, clangFlags, inputs } = readCommandLine(words, main.name);
    // Only a whole command line gets clspv's own standard and macros.
    const implied = isCommand ? [] : readCommandLine([], main.name).clangFlags;
    const typed = words.join('=').toLowerCase();
    const passed = clangFlags.filter((flag) => !implied.includes(flag) || typed.includes(flag.toLowerCase()));
    return { clang: [...passed, ...own], options, problems: problemsOf(words, inputs, main) };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return { clang: own, options: {}, problems: error.diagnostics };
  }
}

function problemsOf(words: readonly string[], inputs: readonly string[], main: ProjectFile): Diagnostic[] {
  const strays = inputs.filter((input) => !languageOf(input));
  const warn = (pattern: RegExp, reason: string) =>
    words
      .filter((word) => pattern.test(word))
      .map(
        (flag): Diagnostic => ({ severity: 'warning', message: `${flag} has no effect, since ${reason}.` }),
      );
  return [
    ...strays.map((word): Diagnostic => ({ severity: 'error', message: `\`${word}\` is not a flag` })),
    ...warn(/^--?x(=|$)/, "the file's name gives its language"),
    ...(isSource(main) ? [] : warn(/^--?([DUI]|include)/, 'IR does not go through clang')),
  ];
}
