// `npm run build` builds the package and the playground; `npm start` also serves it.

import { buildPackage } from './support/package.js';
import { runTool } from './support/shell.js';

const [, , action, ...viteArguments] = process.argv;

buildPackage();
runTool('vite', ['build', 'web']);
if (action === 'serve') runTool('vite', ['preview', 'web', ...viteArguments], { stdio: 'inherit' });
