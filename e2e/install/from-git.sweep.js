// `npm run test:release` installs the last commit as its users do. Each test builds from nothing.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/support/shell.js';
import { scratchFolder, succeed } from '../support/process.js';

const repository = pathToFileURL(root).href.replace(/\/$/, '');
const ir = 'target triple = "spir"\ndefine spir_kernel void @k() {\n  ret void\n}\n';

function assertCompiles(kernport, cwd) {
  assert.match(succeed(kernport, ['k.ll', '--descriptor-map=-'], { cwd }), /^kernel_decl,k$/m);
  succeed('spirv-val', ['a.spv'], { cwd });
}

test('npm installs a working package and command from git', () => {
  const cwd = scratchFolder({ 'package.json': '{}', 'k.ll': ir });
  succeed('npm', ['install', '--allow-git=all', `git+${repository}`], { cwd });
  assertCompiles(join(cwd, 'node_modules/.bin/kernport'), cwd);
  const script = "require('kernport').compileWgsl(fs.readFileSync('k.ll')).kernels[0].name";
  assert.equal(succeed('node', ['--print', script], { cwd }), 'k\n');
});

test('cargo installs the command from git', () => {
  const cwd = scratchFolder({ 'k.ll': ir });
  succeed('cargo', ['install', '--debug', '--git', repository, '--root', cwd]);
  assertCompiles(join(cwd, 'bin/kernport'), cwd);
});

test('a crate with a git dependency compiles a kernel', () => {
  const cwd = scratchFolder({
    'Cargo.toml': `package = { name = "user", edition = "2024" }\ndependencies.kernport.git = "${repository}"\n`,
    'src/k.ll': ir,
    'src/main.rs': `fn main() {
      let compiled = kernport::compile(include_bytes!("k.ll"), &kernport::Options::default()).unwrap();
      print!("{:x} {}", compiled.spirv[0], compiled.descriptor_map.kernels[0].name);
    }`,
  });
  assert.equal(succeed('cargo', ['run'], { cwd }), '7230203 k');
});

test('the crate packages and builds by itself', () => {
  succeed('cargo', ['package', '--locked', '--allow-dirty', '--package', 'kernport'], { cwd: root });
});
