import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { root } from '../../../scripts/support/shell.js';
import '../../support/dawn.js';

/** Runs a downloaded project, and returns what it printed. */
export function runProject(t, zip) {
  // Inside the repository and without a manifest of its own, the project imports this build of the package.
  const files = Object.entries(unzipSync(zip)).filter(([name]) => name !== 'package.json');
  const cwd = mkdtempSync(join(root, '.cache/project-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of files) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return execFileSync(process.execPath, ['run.js'], { cwd, encoding: 'utf8' });
}
