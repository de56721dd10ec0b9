import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const folders = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A new folder outside the repository with these files in it, which goes when the process ends. */
export function scratchFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'kernport test ')));
  folders.push(folder);
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Runs a command as a user's shell would, without the settings that `npm test` and the test runner pass down. */
export function spawn(command, args, { env, ...options } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST_)/.test(name));
  const settings = {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    env: { ...Object.fromEntries(inherited), ...env },
  };
  const result = spawnSync(command, args, { ...settings, ...options });
  assert.ifError(result.error);
  return result;
}

/** The standard output of a command that must succeed. */
export function succeed(command, args, options) {
  const { status, stdout, stderr } = spawn(command, args, options);
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}
