// The IR of the kernel files that are measured.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { languageOf } from '../../dist/clang/languages.js';
import { flagsFor } from '../../dist/cli/corpus.js';
import { CompileError, compile, compileWgsl } from '../../dist/index.js';
import { ask, root } from '../support/shell.js';

export const scratch = join(root, '.cache/bench');
mkdirSync(scratch, { recursive: true });

/**
 * A file's IR, if it compiles. The installed clang makes it: loading ours would grow this process, which
 * slows the start of every child and so flatters us.
 * @param {string} source @param {number} index
 */
export function prepare(source, index) {
  const name = relative(process.cwd(), source);
  const language = languageOf(source);
  const path = language ? join(scratch, `${index}.ll`) : source;
  if (language) {
    for (const [header, text] of language.headers) writeFileSync(join(scratch, header), text);
    const flags = ['-isystem', scratch, ...language.flags, ...caseFlags(source), ...flagsFor(source)];
    if (ask('clang-22', ['-S', '-emit-llvm', ...flags, '-o', path, '--', source]) === undefined) {
      console.log(`Left out, because clang rejects it: ${name}`);
      return [];
    }
  }
  const ir = readFileSync(path);
  try {
    compile(ir);
    compileWgsl(ir);
    return [{ name, path, ir }];
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    console.log(`Left out: ${name}: ${error.diagnostics[0]?.message}`);
    return [];
  }
}

/** The flags of the job that stands beside a source. @param {string} source @returns {string[]} */
function caseFlags(source) {
  const job = source.replace(/\.\w+$/, '.json');
  return existsSync(job) ? (JSON.parse(readFileSync(job, 'utf8')).flags ?? []) : [];
}
