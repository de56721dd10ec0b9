// Sorts the text of the two flag fields into what clang needs and what Kernport needs.

import { isSource, type Project, splitFlags } from '../project/project.js';

export interface Flags {
  clang: string[];
  /** There are none for an empty field, which leaves the library's defaults in force. */
  kernport: string[] | undefined;
  warnings: string[];
}

/** The start of a pasted command line, with any prompt and path. */
const program = /^\s*([$>%]\s+)?(npx\s+)?(\S*[\\/])?(clspv|kernport)(\.exe)?(?=\s|$)/;
/** The playground has its own files, and shows every output. */
const namesOutput = /^--?(o|output-format|mfmt|descriptor-?map|reflection|wgsl)(=|$)/;
const input = /^[^-].*\.(cl|clcpp|rs|rscript|ll|bc)$/i;
/** Flags of clspv's whose value may be the next word, and that are looked at here. */
const takesValue =
  /^--?([DUIOWx]|o|output-format|mfmt|descriptor-?map|reflection|wgsl|include|cl-std|arch|enable-feature-macros)$/;

const forClang: [RegExp, string[]][] = [
  [/^([DUIOW])=?(.+)$/s, ['-$1$2']],
  [/^w$/, ['-w']],
  [/^include=(.+)$/s, ['--include=$1']],
  [/^cl-std=.+$/, ['-$&']],
  [/^arch=spirv?(32)?$/, ['--target=spir']],
  [/^arch=spirv?64$/, ['--target=spir64']],
  [/^cl-(single-precision-constant|opt-disable|mad-enable|no-signed-zeros|finite-math-only)$/, ['-$&']],
  [/^cl-unsafe-math-optimizations$/, ['-$&']],
  [/^cl-(fast-relaxed|native)-math$/, ['-cl-fast-relaxed-math']],
  [/^fp16=(0|false)$/, ['-Xclang', '-cl-ext=-cl_khr_fp16']],
  [/^fp64=(0|false)$/, ['-Xclang', '-cl-ext=-cl_khr_fp64,-__opencl_c_fp64']],
  [
    /^cl-arm-integer-dot-product$/,
    ['int8', 'accumulate_int8', 'accumulate_int16', 'accumulate_saturate_int8'].map(
      (kind) => `-Dcl_arm_integer_dot_product_${kind}`,
    ),
  ],
];

export function flagsOf({ files, flags, options }: Omit<Project, 'job'>): Flags {
  // A command line is clspv's, whichever field it was pasted in.
  const lines = program.test(flags) ? [flags, options] : [options];
  const own = program.test(flags) ? [] : splitFlags(flags);
  const words = lines.flatMap((line) =>
    splitFlags(line.replace(program, '').replace(/\s[\\^`](?=\s|$)/g, ' ')),
  );
  const kernport = joinValues(words).filter((word) => !input.test(word) && !namesOutput.test(word));

  const isCommand = lines.some((line) => program.test(line));
  const passed = kernport.flatMap(clangFlagsFor);
  const warnings = kernport
    .filter((flag) => /^--?(enable-feature-macros|images=(0|false)|x=)/.test(flag) && !/^--?x=cl$/.test(flag))
    .map((flag) => `${flag} has no effect in the playground.`);
  if (!isSource(files[0])) {
    const ignored = kernport.filter((flag) => /^--?([DUI]|include=)/.test(flag));
    warnings.push(...ignored.map((flag) => `${flag} has no effect, since IR does not go through clang.`));
  }
  return {
    clang: [...(isCommand ? clspvMacros(passed) : []), ...passed, ...own],
    kernport: isCommand || words.length > 0 ? kernport : undefined,
    warnings,
  };
}

/** Makes one word of `-D N=1`, as `-D=N=1`. */
function joinValues(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    joined.push(takesValue.test(word) && index + 1 < words.length ? `${word}=${words[++index]}` : word);
  }
  return joined;
}

function clangFlagsFor(flag: string): string[] {
  const bare = flag.replace(/^--?/, '').replace(/^(w|cl-[a-z-]+)=(1|true)$/, '$1');
  const [pattern, replacements = []] =
    forClang.find(([pattern]) => flag !== bare && pattern.test(bare)) ?? [];
  return pattern ? replacements.map((replacement) => bare.replace(pattern, replacement)) : [];
}

/** What clspv defines by itself. */
function clspvMacros(flags: readonly string[]): string[] {
  const standard = flags.findLast((flag) => flag.startsWith('-cl-std='))?.toUpperCase() ?? '';
  const version = /3\.0|2021/.test(standard) ? 300 : /2\.0|\+\+/.test(standard) ? 200 : 120;
  return ['-DVULKAN=100', `-D__OPENCL_VERSION__=${version}`, '-D__IMAGE_SUPPORT__'];
}
