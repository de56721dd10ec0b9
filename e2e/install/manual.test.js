// Runs the manual's examples against the installed tarball. A block marked `file=NAME` is saved, an `sh` or
// `js` block is run, and an `output` block is what the one before it must print. `shell` and `html` blocks are not run.

import '../support/dawn.js';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/support/shell.js';
import { succeed, writeFiles } from '../support/process.js';
import { installTarball } from './install.js';

const pages = [
  'README',
  ...[
    'api',
    'bundling',
    'command',
    'cpu',
    'cuda',
    'finding-bugs',
    'from-clspv',
    'memory',
    'renderscript',
  ].map((name) => `docs/${name}`),
];
const project = installTarball(['@yowasp/clang', 'webgpu', 'vite']);
const env = {
  PATH: [join(project, 'node_modules/.bin'), join(root, 'node_modules/.bin'), process.env.PATH].join(
    delimiter,
  ),
};

for (const page of pages) {
  test(`the examples of ${page}.md work`, () => {
    const cwd = join(project, page);
    const text = readFileSync(join(root, `${page}.md`), 'utf8');
    let output;
    for (const [, language, file, code] of text.matchAll(/^```(\w+)(?: file=(\S+))?\n(.*?)^```/gms)) {
      if (language === 'output') {
        assert.equal(output, code);
      } else if (file) {
        writeFiles(cwd, { [file]: code });
      } else if (language !== 'shell' && language !== 'html') {
        writeFiles(cwd, { [`example.${language}`]: code });
        const [command, ...flags] = { sh: ['sh', '-e'], js: ['node'] }[language];
        output = succeed(command, [...flags, `example.${language}`], { cwd, env });
      }
    }
    assert.notEqual(output, undefined, 'the page has no example');
  });
}
