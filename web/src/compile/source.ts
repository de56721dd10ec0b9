// What clang makes of a project's files. The worker does this, and so does the site's build for the examples.

import type { Diagnostic, Ir } from 'kernport';
import { clang } from 'kernport/clang';
import type { Executable } from 'kernport/cuda';
import { isCuda } from '../project/naming.js';
import type { Project } from '../project/project.js';
import { contentsOf, programSources } from './includes.js';
import type { Goal } from './messages.js';

type Files = Project['files'];

/** The optimizer takes a kernel's bugs for things that cannot happen, and would remove them. */
const sanitizerFlags = ['-O0', '-g'];

export function compileSource(
  files: Files,
  flags: readonly string[],
  onWarning?: (warning: Diagnostic) => void,
): Promise<string> {
  const [{ name, text }] = files;
  const all = [debugFlag(files), ...flags, '-I.'];
  return clang(text, { filename: name, flags: all, files: contentsOf(files), onWarning });
}

export async function prepare(goal: Goal, files: Files, flags: readonly string[]): Promise<Ir | Executable> {
  const all = goal === 'program' ? flags : [...flags, ...sanitizerFlags];
  if (goal === 'check') return compileSource(files, all);
  const { buildProgram } = await import('kernport/cuda');
  return buildProgram(contentsOf(files), { sources: programSources(files), flags: [...all, '-I.'] });
}

/**
 * Line tables let every view point back into the source. The form needs the fields of structs too, and in CUDA all
 * types. Only whole debug information has those, and it clutters the IR.
 */
function debugFlag(files: Files): string {
  const needsTypes = isCuda(files[0].name) || files.some(({ text }) => /\b(struct|union|class)\b/.test(text));
  return needsTypes ? '-g' : '-gline-tables-only';
}
