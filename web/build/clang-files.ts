import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const root = fileURLToPath(new URL('../..', import.meta.url));
const installed = join(root, 'node_modules/@yowasp/clang');
const { version } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));

export const clangFolder = `clang-${version}`;

/**
 * Copies clang into the site. Its files are compressed here, since many hosts will not compress so much.
 * Their names avoid `.gz`, which some hosts would unpack on the way.
 */
export function clangFiles(): Plugin {
  return {
    name: 'clang-files',
    generateBundle() {
      for (const name of readdirSync(join(installed, 'gen'))) {
        const isScript = name.endsWith('.js');
        const source = isScript ? readFileSync(join(installed, 'gen', name)) : compressed(name);
        this.emitFile({ type: 'asset', fileName: `${clangFolder}/${name}${isScript ? '' : '.bin'}`, source });
      }
    },
  };
}

function compressed(name: string): Uint8Array {
  const folder = join(root, '.cache', clangFolder);
  const path = join(folder, `${name}.gz`);
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${path}.partial`, gzipSync(readFileSync(join(installed, 'gen', name))));
    renameSync(`${path}.partial`, path);
  }
  return readFileSync(path);
}
