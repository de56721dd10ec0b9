// The playground's modules that need no page, built for Node.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { root } from '../../scripts/support/shell.js';

const modules = [
  ...['project/link', 'project/project', 'project/drafts', 'project/npm-project'],
  ...['job/parse', 'job/text', 'job/fit', 'result/view', 'run/animation'],
];
const outfile = join(root, '.cache/fuzz/playground.js');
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
