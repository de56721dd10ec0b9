import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { kernport } from 'kernport/plugin';
import { root } from '../../scripts/support/shell.js';
import { awkwardIr, awkwardNames } from '../support/names.js';
import { scratchFolder, succeed, writeFiles } from '../support/process.js';

async function imported(ir) {
  const cwd = scratchFolder({ 'k.ll': ir });
  const settings = { absWorkingDir: cwd, bundle: true, format: 'esm', plugins: [kernport.esbuild()] };
  await build({ ...settings, entryPoints: ['k.ll'], outfile: 'k.mjs' });
  return { cwd, ...(await import(pathToFileURL(join(cwd, 'k.mjs')))).default };
}

test('any name is safe in the generated module and its declarations', async () => {
  const text = `; \`\${x}\` */ </script> \u2028 größe\n${awkwardIr}`;
  const { cwd, ir } = await imported(text);
  assert.equal(ir, text);

  const names = awkwardNames.map((name) => JSON.stringify(name));
  const launches = names.map(
    (kernel) =>
      `program.launch(${kernel}, { global: [1], args: { out: null, ${names.map((it) => `[${it}]: 1`)} } });`,
  );
  const lines = [
    "import { connect } from 'kernport/webgpu';",
    "import source from './k.ll';",
    'const program = await (await connect()).program(source);',
    ...launches,
    '// @ts-expect-error',
    "program.launch('__proto__', { global: [1], args: { out: null } });",
  ];
  writeFiles(cwd, { 'main.ts': lines.join('\n') });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules/kernport'));
  succeed(join(root, 'node_modules/.bin/tsc'), ['--strict', '--noEmit', '--module', 'preserve', 'main.ts'], {
    cwd,
  });
});
