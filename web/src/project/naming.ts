import type { ProjectFile } from './project.js';

/** What can only be one language, and its extension. */
const signs = [
  [/^(target triple = |define [^@\n]*@.*\{)/m, 'll'],
  [/\bRS_KERNEL\b|^#pragma rs /m, 'rs'],
  [/\b(__)?kernel\s+void\b/, 'cl'],
] as const;

/** The main file's name follows text of another language, and text that is pasted over a whole example. */
export function nameAfterEdit(
  { name, text: before }: ProjectFile,
  after: string,
  isExample: boolean,
): string {
  const isReplaced = isExample && !after.includes(before.slice(0, 40)) && !after.includes(before.slice(-40));
  const stem = isReplaced ? 'kernel' : name.replace(/\.[^.]*$/, '');
  const [old, now] = [before, after].map((text) => signs.find(([pattern]) => pattern.test(text))?.[1]);
  const extension = now !== undefined && now !== old ? `.${now}` : (/\.[^.]*$/.exec(name)?.[0] ?? '');
  return stem + extension;
}

/** A name that any file system takes, and that stays inside its folder. A long one keeps its ending. */
export function fileName(name: string): string {
  return name.slice(-60).replace(/[^\p{L}\p{N}._ +-]|^\.|[. ]$/gu, '_') || 'kernel';
}
