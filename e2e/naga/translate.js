// Only wgpu's Vulkan path can run here. This takes pipelines through its Metal and Direct3D paths too.

import { buildProgram } from '../support/cargo.js';
import { succeed } from '../support/process.js';

/** What naga finds wrong with the pipelines of the runner's outcomes, as `{ label, problem }`. */
export function translateWithNaga(outcomes) {
  const all = outcomes.flatMap(({ label, pipelines = [] }) =>
    pipelines.map((pipeline) => ({ label, ...pipeline, code: withoutSubgroupDirectives(pipeline.code) })),
  );
  if (all.length === 0) throw new Error('No pipeline was recorded.');
  const problems = JSON.parse(succeed(buildProgram('translate-wgsl'), [], { input: JSON.stringify(all) }));
  return all.flatMap(({ label, entryPoint }, index) =>
    problems[index] ? { label, problem: `naga, on \`${entryPoint}\`: ${problems[index]}` } : [],
  );
}

/** wgpu offers no browser the feature yet, and naga knows its functions but not its directives. */
const withoutSubgroupDirectives = (code) =>
  code.replace(/^(enable subgroups|diagnostic\(off, subgroup_.*\));$/gm, '');
