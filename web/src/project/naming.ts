import type { Project, ProjectFile } from './project.js';

/** By the ending of the main file's name, which is all that decides the language. */
export const languageNames = { cl: 'OpenCL C', cu: 'CUDA', hip: 'HIP', rs: 'RenderScript', ll: 'LLVM IR' };
export type Language = keyof typeof languageNames;

/** What can only be one language. Attributes may stand between `kernel` and `void`. */
const signs: [RegExp, Language][] = [
  [/^(target triple = |define [^@\n]*@.*\{)/m, 'll'],
  [/\bRS_KERNEL\b|^#pragma rs |__attribute__\s*\(\(kernel\)\)/m, 'rs'],
  [/\b(__)?kernel\s+(__attribute__[^;{}]{0,300}\s)?void\b|\b__kernel\b/, 'cl'],
  [/^#include [<"]hip\//m, 'hip'],
  [/\b__global__\b|^#include [<"]cuda/m, 'cu'],
];

export function languageOf(name: string): Language | undefined {
  const ending = /\.([^.]*)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  const aliases: Record<string, Language> = {
    cl: 'cl',
    clcpp: 'cl',
    cu: 'cu',
    hip: 'hip',
    rs: 'rs',
    rscript: 'rs',
    ll: 'll',
    bc: 'll',
  };
  return Object.hasOwn(aliases, ending) ? aliases[ending] : undefined;
}

/** HIP counts too. */
export function isCuda(name: string): boolean {
  return /\.(cu|hip)$/i.test(name);
}

export function languageIn(text: string): Language | undefined {
  return signs.find(([pattern]) => pattern.test(text))?.[1];
}

export function stemOf(name: string): string {
  return name.replace(/\.[^.]*$/, '');
}

/** Whether nothing is left of the start or the end, as when text is pasted over all of it. */
export function isReplaced(before: string, after: string): boolean {
  return !after.includes(before.slice(0, 40)) && !after.includes(before.slice(-40));
}

/** The main file's name follows text of another language. */
export function nameAfterEdit({ name, text: before }: ProjectFile, after: string): string {
  const language = languageIn(after);
  const isNew = language && language !== languageIn(before) && language !== languageOf(name);
  return isNew ? `${stemOf(name)}.${language}` : name;
}

/** What to call a draft that the user has not named: its first kernel, or else its file. */
export function projectName({ files: [{ name, text, binary }] }: Project): string {
  const kernel =
    /(?:kernel\s+(?:__attribute__[^;{}]{0,300}\s)?void|__global__\s+void|RS_KERNEL|spir_kernel void)\s+@?(\w+)\s*\(/;
  return (!binary && kernel.exec(text)?.[1]) || name;
}

/** A name that any file system takes, and that stays inside its folder. A long one keeps its ending. */
export function fileName(name: string): string {
  return name.slice(-60).replace(/[^\p{L}\p{N}._ +-]|^\.|[. ]$/gu, '_') || 'kernel';
}
