// `npm run package [-- --quick]` builds the npm package into dist/.

import { parseArgs } from 'node:util';
import { buildPackage } from './support/package.js';

buildPackage(parseArgs({ options: { quick: { type: 'boolean' } } }).values);
