// What a GPU's compiler makes of our code: the WGSL beside the same algorithms written directly, and the SPIR-V beside
// that of another command with clspv's flags, which `KERNPORT_PEER` may name.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findKernelFiles } from '../../dist/cli/corpus.js';
import { compile, compileWgsl, optionsFromFlags } from '../../dist/index.js';
import { ask, fail } from '../support/shell.js';
import { costsOf, vulkanShaders, wgslShader } from './amd.js';
import { prepare, scratch } from './inputs.js';
import { geometricMean, printTable } from './measure.js';
import { workloads } from './workloads.js';

const flags = ['-spv-version=1.3', '-cl-kernel-arg-info'];

/** @param {string[]} folders */
export function measure(folders) {
  measureWgsl();
  measureSpirv(folders, process.env.KERNPORT_PEER);
}

function measureWgsl() {
  const rows = workloads(true).map(({ name, local: [x = 1, y = 1] }) => {
    const stem = join(import.meta.dirname, 'kernels', name);
    const ir = ask('clang-22', ['--target=spir', '-O2', '-S', '-emit-llvm', '-o', '-', `${stem}.cl`]);
    const variant = { kernel: 'run', oneDispatch: true };
    const [kernel] = compileWgsl(ir ?? fail(`clang rejects ${name}`), { variant }).kernels;
    const direct = readFileSync(`${stem}.wgsl`, 'utf8');
    const [, entryPoint = ''] = /@compute.*?fn (\w+)/s.exec(direct) ?? [];
    const shaders = [
      wgslShader(kernel?.code ?? '', 'run', { 0: x, 1: y, 2: 1 }),
      wgslShader(direct, entryPoint, {}),
    ];
    const [ours, theirs] = costsOf(shaders);
    return compared(name, ours, theirs);
  });
  printRatios("AMD's compiler on our WGSL / on WGSL that was written directly", rows, rows);
}

/** @param {string[]} folders @param {string | undefined} peer */
function measureSpirv(folders, peer) {
  const files = findKernelFiles(folders).flatMap(prepare);
  const modules = files.map(({ ir }) => compile(ir, optionsFromFlags(flags)));
  const shaders = modules.map(vulkanShaders);
  const names = files.flatMap(
    ({ name }, index) => shaders[index]?.map(({ entryPoint }) => `${name}: ${entryPoint}`) ?? [],
  );
  const ours = costsOf(shaders.flat());
  if (!peer) {
    const rows = ours.map(({ instructions, cycles }, index) => [names[index], instructions, cycles]);
    return printTable("AMD's compiler on our SPIR-V", ['kernel', 'instructions', 'cycles'], rows);
  }

  // With the same flags, the peer's module has the same layout.
  const peerShaders = files.flatMap(({ path }, index) => {
    const output = join(scratch, `peer-${index}.spv`);
    const isCompiled = ask(peer, ['-x', 'ir', path, ...flags, '-o', output]) !== undefined;
    return shaders[index]?.map((shader) => isCompiled && { ...shader, path: output }) ?? [];
  });
  const theirs = costsOf(peerShaders.filter((shader) => shader !== false));
  const rows = names.flatMap((name, index) =>
    peerShaders[index] ? [compared(name, ours[index], theirs.shift())] : [],
  );
  printRatios(
    `AMD's compiler on our SPIR-V / on that of ${peer}`,
    rows,
    rows.toSorted((a, b) => b.cycles - a.cycles).slice(0, 10),
  );
}

/** @param {string} name @param {import('./amd.js').Cost} [ours] @param {import('./amd.js').Cost} [theirs] */
function compared(name, ours, theirs) {
  if (!ours || !theirs) return fail(`the driver says nothing of ${name}`);
  return {
    name,
    instructions: ours.instructions / theirs.instructions,
    cycles: (ours.cycles || 1) / (theirs.cycles || 1),
  };
}

/** @param {string} title @param {ReturnType<typeof compared>[]} rows @param {ReturnType<typeof compared>[]} shown */
function printRatios(title, rows, shown) {
  /** @type {('instructions' | 'cycles')[]} */
  const columns = ['instructions', 'cycles'];
  printTable(
    title,
    ['kernel', ...columns],
    [
      ...shown.map(({ name, instructions, cycles }) => [name, instructions, cycles]),
      [
        `geometric mean of ${rows.length}`,
        ...columns.map((column) => geometricMean(rows.map((row) => row[column]))),
      ],
      ['over 1.5', ...columns.map((column) => rows.filter((row) => row[column] > 1.5).length)],
    ],
  );
}
