// Runs the cases that `run.js` sends, on the target that the command line names.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { compare } from './compare.js';

const [, , targetName] = process.argv;
const opening = import(`./targets/${targetName}.js`).then(({ open }) => open());

/** The cases whose longest loop only clang's optimizer removes. */
const unoptimizedRounds = new Map([['odd_width_loops.json', 70_001]]);

/**
 * wgpu zeroes a private array word by word, and Mesa 22's lavapipe then compiles these cases for many minutes.
 * They run on Dawn, and go through naga from there.
 */
const tooSlowOnWgpu = ['full_private_array.json'];

/** These return before a barrier on purpose, since GPUs allow it. The sanitizer must find that, and nothing else. */
const returnBeforeBarriers = ['early_return.json', 'values_across_barriers.json'];

process.on('message', async (request) => {
  const target = await opening;
  const outcome = await runCase(target, request);
  process.send({ ...outcome, pipelines: target.takePipelines?.() });
});
process.on('disconnect', async () => {
  await (await opening).close();
  process.exit(0);
});

async function runCase(target, { path, ir: irPath, configuration, folder }) {
  if (['deno', 'firefox'].includes(targetName) && tooSlowOnWgpu.includes(basename(path))) {
    return { refusal: 'not run, since lavapipe takes minutes to compile it' };
  }
  const job = JSON.parse(readFileSync(path, 'utf8'));
  const ir = readFileSync(irPath);
  const dump = folder && dumper(folder);
  dump?.(`input${extname(irPath)}`, ir);
  try {
    const rounds = configuration.opt === 'O0' && unoptimizedRounds.get(basename(path));
    const allowed = rounds && (await countRounds(target, rounds));
    if (allowed < rounds)
      return { refusal: `it loops ${rounds} times, and the driver ends a loop after ${allowed}` };
    const result = await target.run(ir, job, { ...configuration, dump });
    if (result.findings && returnBeforeBarriers.includes(basename(path))) {
      const others = result.findings.filter(({ kind }) => kind !== 'divergent-barrier');
      if (others.length === result.findings.length) return { problem: 'no barrier was found to diverge' };
      Object.assign(result, { findings: others, warnings: [] });
    }
    const problems = compare(job, result);
    return { problem: problems.join('; ') || undefined };
  } catch ({ message }) {
    return { problem: message };
  }
}

/** How far the device lets a bare loop count. Mesa 22's lavapipe stops early, with no error. */
async function countRounds(target, rounds) {
  const ir = `define spir_kernel void @count(ptr addrspace(1) %out, i32 %rounds) {
entry:
  br label %loop
loop:
  %done = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %done, 1
  store i32 %next, ptr addrspace(1) %out
  %goes_on = icmp ult i32 %next, %rounds
  br i1 %goes_on, label %loop, label %end
end:
  ret void
}`;
  const launch = { kernel: 'count', global: [1], args: [{ buffer: 'out' }, { u32: [rounds] }] };
  const { buffers } = await target.run(
    ir,
    { buffers: { out: { type: 'u32', length: 1 } }, launches: [launch] },
    {},
  );
  return buffers.out[0];
}

function dumper(folder) {
  mkdirSync(folder, { recursive: true });
  return (name, content) => {
    const path = join(folder, basename(name).replace(/[^\w.-]/g, '_'));
    writeFileSync(path, content);
    return path;
  };
}
