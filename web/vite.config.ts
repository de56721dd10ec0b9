import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { clangFiles, clangFolder } from './build/clang-files.js';
import { examples } from './build/examples.js';
import { manual } from './build/manual.js';

const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
// The worker gives `loadClang` an address on our own site, so the import by name is never reached.
const rolldownOptions = { external: ['@yowasp/clang'], checks: { bundlerTimings: false } };

export default defineConfig({
  base: './',
  plugins: [examples(), clangFiles(), manual()],
  define: {
    CLANG_FOLDER: JSON.stringify(clangFolder),
    DEPENDENCIES: JSON.stringify({ kernport: `^${manifest.version}`, ...manifest.peerDependencies }),
  },
  build: { rolldownOptions, license: { fileName: 'licenses.txt' }, chunkSizeWarningLimit: 1500 },
  worker: { format: 'es', rolldownOptions },
});
