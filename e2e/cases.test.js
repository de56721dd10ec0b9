// Every case on every target, and then each case under a few other compilers and flags.
// `npm run sweep` runs the whole matrix.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { translateWithNaga } from './naga/translate.js';
import { bugsFolder, findCases, ownFolders, standard } from './runner/matrix.js';
import { runCases } from './runner/run.js';

const cases = findCases(ownFolders);

async function check(target, runs) {
  const outcomes = await runCases(target, runs);
  assert.ok(outcomes.length >= cases.length);
  const fromNaga = target === 'webgpu' ? translateWithNaga(outcomes) : [];
  const failures = [...outcomes, ...fromNaga]
    .filter(({ problem }) => problem)
    .map(({ label, problem }) => `${label}: ${problem}`);
  assert.deepEqual(failures, []);
}

const under = (changes) => cases.map((path) => ({ path, configuration: { ...standard, ...changes } }));

test('every case passes on Vulkan', () => check('vulkan', under({})));
test('every case passes on Dawn, and naga translates its pipelines', () => check('webgpu', under({})));
test('every case passes in Deno', () => check('deno', under({})));
test('every case passes in Chromium, from kernport/clang', () => check('chromium', under({ clang: 'npm' })));
test('every case passes on the CPU in Node', () => check('cpu', under({})));
test('every case passes on the CPU in Chromium', () => check('chromium-cpu', under({})));

const spread = [
  { clang: '14', opt: 'O0', layout: 'storage' },
  { clang: '19', opt: 'O3', arch: 'spir64', features: 'none', layout: 'uniform' },
  { clang: '22', opt: 'O0', arch: 'spir64', debug: true },
  { clang: '14', opt: 'O2', arch: 'spir64', debug: true, bitcode: true, layout: 'uniform' },
  { clang: '22', opt: 'O3', bitcode: true, names: false, features: 'none', layout: 'workarounds' },
  { clang: '19', opt: 'O0', names: false, layout: 'workarounds' },
  { clang: '14', opt: 'O3', features: 'none', layout: 'storage' },
];

for (const [shift, target] of ['vulkan', 'webgpu', 'sanitizer'].entries()) {
  test(`every case passes on ${target} from another compiler or with other flags`, () => {
    const runs = cases.map((path, index) => ({
      path,
      configuration: { ...standard, ...spread[(index + shift * 3) % spread.length] },
    }));
    return check(target, runs);
  });
}

test('the sanitizer finds each bug at its line', async () => {
  const configuration = { ...standard, opt: 'O0', debug: true };
  const outcomes = await runCases(
    'sanitizer',
    findCases([bugsFolder]).map((path) => ({ path, configuration })),
  );
  assert.ok(outcomes.length >= 10);
  assert.deepEqual(
    outcomes.filter(({ problem }) => problem),
    [],
  );
});
