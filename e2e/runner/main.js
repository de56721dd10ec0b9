// `npm run cases` runs cases, and prints a line for each failure and a count.

import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildPackage } from '../../scripts/support/package.js';
import { fail } from '../../scripts/support/shell.js';
import { requireSystemPackages, testPackages } from '../../scripts/support/system.js';
import { listOption } from '../support/options.js';
import { combine, findCases, ownFolders } from './matrix.js';
import { runCases, targetNames } from './run.js';
import { layouts } from './targets/vulkan-options.js';

const usage = `npm run cases -- [FOLDER | CASE.json]... [options]

Lists are comma-separated, and every combination runs.

  --target LIST    vulkan, webgpu (Dawn), deno, chromium, firefox, cpu, chromium-cpu, sanitizer
                   (vulkan,webgpu,deno,cpu)
  --clang LIST     14, 19, 22, or npm for kernport/clang (22)
  --opt LIST       O0, O1, O2, O3, Os                  (O2)
  --arch LIST      spir, spir64                        (spir)
  --debug          compile with -g
  --bitcode        give the compiler bitcode
  --no-names       leave argument and value names out of the IR
  --features none  SPIR-V with 32-bit types alone, and no subgroups
  --layout LIST    Vulkan's arguments: default, uniform, storage; or workarounds for drivers (default)
  --sweep          clang 14, 19 and 22; -O0, -O2, -O3 and -O2 -g; both architectures
  --dump FOLDER    write each case's IR, passes, WGSL and SPIR-V there
  --verbose        print whole errors, and passes too
  --timeout S      seconds for one case                (180)
  --jobs N         processes for each target           (1)
  --quick          build a barely optimized compiler that checks its IR after each pass
  --no-build       use dist/ as it is`;

const text = (fallback) => ({ type: 'string', default: fallback });
const switches = ['debug', 'bitcode', 'no-names', 'sweep', 'verbose', 'quick', 'no-build', 'help'];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...Object.fromEntries(switches.map((name) => [name, { type: 'boolean', default: false }])),
    target: text('vulkan,webgpu,deno,cpu'),
    clang: text('22'),
    opt: text('O2'),
    arch: text('spir'),
    features: text('all'),
    layout: text('default'),
    timeout: text('180'),
    jobs: text('1'),
    dump: { type: 'string' },
  },
});
if (values.help) {
  console.log(usage);
  process.exit(0);
}

const axes = {
  clang: listOption(values, 'clang', ['14', '19', '22', 'npm']),
  opt: listOption(values, 'opt', ['O0', 'O1', 'O2', 'O3', 'Os']),
  arch: listOption(values, 'arch', ['spir', 'spir64']),
  features: listOption(values, 'features', ['all', 'none']),
  layout: listOption(values, 'layout', Object.keys(layouts)),
  debug: [values.debug],
  bitcode: [values.bitcode],
  names: [!values['no-names']],
};
const sweep = { ...axes, clang: ['14', '19', '22'], arch: ['spir', 'spir64'] };
const configurations = values.sweep
  ? [...combine({ ...sweep, opt: ['O0', 'O2', 'O3'] }), ...combine({ ...sweep, opt: ['O2'], debug: [true] })]
  : combine(axes);
const targets = listOption(values, 'target', targetNames);

// npm runs scripts at the root, so paths are taken from where it was called.
const given = (path) => resolve(process.env.INIT_CWD ?? '.', path);
const cases = findCases(positionals.length > 0 ? positionals.map(given) : ownFolders);
if (cases.length === 0) fail('there are no cases there');

requireSystemPackages(testPackages);
if (!values['no-build']) buildPackage({ quick: values.quick });

const runs = cases.flatMap((path) => configurations.map((configuration) => ({ path, configuration })));
const options = {
  timeout: Number(values.timeout),
  jobs: Number(values.jobs),
  dump: values.dump && given(values.dump),
};
const report = ({ label, problem, refusal }) => {
  const firstLines = (message) => (values.verbose ? message : message.replace(/\s+/g, ' ').slice(0, 300));
  if (problem) console.log(`FAIL ${label}: ${firstLines(problem)}`);
  else if (refusal) console.log(`LIMIT ${label}: ${refusal}`);
  else if (values.verbose) console.log(`ok ${label}`);
};
const outcomes = await Promise.all(targets.map((target) => runCases(target, runs, { ...options, report })));

for (const [index, all] of outcomes.entries()) {
  const failed = all.filter(({ problem }) => problem).length;
  const refused = all.filter(({ refusal }) => refusal).length;
  const rest = refused > 0 ? `, ${refused} beyond the device` : '';
  console.log(`${targets[index]}: ${all.length - failed - refused} of ${all.length} passed${rest}`);
  if (failed > 0) process.exitCode = 1;
}
