// The playground's modules that need no page, built for Node.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { root } from '../../scripts/support/shell.js';

const modules = [
  ...['project/link', 'project/project', 'project/drafts', 'project/npm-project'],
  ...['project/naming', 'compile/flags', 'compile/includes', 'data/table', 'data/contents'],
  ...['job/parse', 'job/text', 'job/fit', 'job/numbers', 'job/wording', 'job/structs/buffers'],
  ...['job/sizes/follow', 'job/sizes/formula', 'job/sizes/group', 'job/sizes/places'],
  ...['result/view', 'run/animation'],
];
// Several test files may build this at once.
const outfile = join(root, `.cache/playground-${process.pid}.js`);
buildSync({
  stdin: {
    contents: modules.map((path) => `export * from './${path}.ts';`).join('\n'),
    resolveDir: join(root, 'web/src'),
  },
  bundle: true,
  packages: 'external',
  format: 'esm',
  define: { DEPENDENCIES: '{}' },
  outfile,
});

export const playground = await import(pathToFileURL(outfile));
rmSync(outfile);
