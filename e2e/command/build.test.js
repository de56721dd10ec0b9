import assert from 'node:assert/strict';
import { chmodSync, existsSync, lstatSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { compile, optionsFromFlags } from 'kernport';
import { awkwardIr, awkwardNames } from '../support/names.js';
import { scratchFolder, spawn, succeed, writeFiles } from '../support/process.js';
import { native, npm } from './hosts.js';

const ir = (name = 'k', argument = 'out') => `target triple = "spir"
define spir_kernel void @"${name}"(ptr addrspace(1) %"${argument}", i32 %n) {
  store i32 %n, ptr addrspace(1) %"${argument}"
  ret void
}
`;
const words = (bytes) => new Uint32Array(new Uint8Array(bytes).buffer);
const expected = (source, ...flags) => compile(source, optionsFromFlags(flags)).spirv;

for (const [host, kernport] of Object.entries({ native, npm })) {
  describe(`the ${host} command`, () => {
    function inFolder(files) {
      const cwd = scratchFolder(files);
      return {
        cwd,
        run: (args, options) => spawn(kernport, args.split(' '), { cwd, ...options }),
        pass: (args, options) => succeed(kernport, args.split(' '), { cwd, ...options }),
        read: (path, encoding) => readFileSync(join(cwd, path), encoding),
        list: (path = '.') => readdirSync(join(cwd, path)).sort(),
      };
    }

    test('writes the words that the library gives, to a.spv, a stream or C', () => {
      const { pass, read } = inFolder({ 'k.ll': ir() });
      pass('k.ll -pod-ubo');
      assert.deepEqual(words(read('a.spv')), expected(ir(), '-pod-ubo'));
      assert.deepEqual(words(pass('-o -', { input: Buffer.from(ir()), encoding: 'buffer' })), expected(ir()));
      assert.equal(pass('k.ll -mfmt=c -o -'), `{${expected(ir()).join(',\n')}}\n`);
    });

    test('writes WGSL and reflection', () => {
      const { pass, read, list } = inFolder({ 'k.ll': ir('../up') });
      pass('k.ll --wgsl=a/b --reflection=k.json');
      const { descriptorMap, pushConstants, wgsl } = JSON.parse(read('k.json'));
      assert.deepEqual(descriptorMap, compile(ir('../up'), optionsFromFlags([])).descriptorMap);
      assert.deepEqual(pushConstants, []);
      assert.deepEqual(list(), ['a', 'k.json', 'k.ll']);
      assert.equal(read(`a/b/${wgsl.kernels[0].entryPoint}.wgsl`, 'utf8'), wgsl.kernels[0].code);
    });

    test('quotes odd names in the CSV', () => {
      const { pass } = inFolder({ 'k.ll': ir('a,b', 'say \\22hi\\22\\0A') });
      assert.match(
        pass('k.ll --descriptor-map=-'),
        /^kernel_decl,"a,b"\nkernel,"a,b",arg,"say ""hi""\n",argOrdinal,0,/,
      );
    });

    test('keeps names in the CSV from being formulas', () => {
      const { pass } = inFolder({ 'k.ll': ir('=1+1', '@a;-b') });
      assert.match(pass('k.ll --descriptor-map=-'), /^kernel_decl,'=1\+1\nkernel,'=1\+1,arg,"'@a;-b",/);
    });

    test('gives each kernel a WGSL file of its own and a CSV row, whatever its name', () => {
      const { pass, read, list } = inFolder({ 'k.ll': awkwardIr });
      pass('k.ll --wgsl=out --reflection=k.json --descriptor-map=k.csv');
      assert.deepEqual(list(), ['k.csv', 'k.json', 'k.ll', 'out']);
      assert.equal(new Set(list('out').map((name) => name.toLowerCase())).size, awkwardNames.length);
      assert.deepEqual(
        list('out')
          .map((name) => read(`out/${name}`, 'utf8'))
          .sort(),
        JSON.parse(read('k.json'))
          .wgsl.kernels.map(({ code }) => code)
          .sort(),
      );
      const fields = read('k.csv', 'utf8')
        .match(/("[^"]*")+|[^,\r\n]+/g)
        .map((field) => field.replace(/^"|"$/g, '').replaceAll('""', '"'));
      const after = (label) => fields.filter((_, index) => fields[index - 1] === label);
      assert.deepEqual(after('kernel_decl'), awkwardNames);
      assert.deepEqual(
        after('arg'),
        awkwardNames.flatMap(() => ['out', ...awkwardNames]),
      );
    });

    test('finds includes above the source, through -I, -include and macros', () => {
      const { pass } = inFolder({
        'src/k.cl':
          '\uFEFF#include "../x.h"\r\n#include "x.h"\r\n#define NAME <y.h>\r\n#include NAME\r\n' +
          'kernel void k(global int *out) { *out = A + B + C + D + E + VULKAN; }\r\n',
        'x.h': '#define A 1',
        'src/x.h': '#define B 20',
        'lib/y.h': '#define C 3000',
        'z.h': '#define D 40000',
      });
      assert.match(
        pass('src/k.cl -I lib -include z.h -DE=500000 --output-format=ll -o -'),
        /store i32 543121/,
      );
    });

    test('resolves includes through links as the system does', () => {
      const { cwd, pass } = inFolder({
        'real/config.h': '#define A 1',
        'real/kernels/once.h': '#pragma once\nenum { B = 20 };',
        'config.h': '#error the wrong header',
        'other.h': '#define C 300',
      });
      symlinkSync('real/kernels', join(cwd, '-link'));
      symlinkSync('once.h', join(cwd, 'real/kernels/again.h'));
      const includes = ['../config.h', 'once.h', 'again.h', join(cwd, 'other.h')];
      const lines = includes.map((name) => `#include "${name}"\n`).join('');
      writeFiles(cwd, { '-link/k.cl': `${lines}kernel void k(global int *out) { *out = A + B + C; }` });
      assert.match(pass('--output-format=ll -o - -- -link/k.cl'), /store i32 321/);
    });

    test('links sources, objects and libraries alike', () => {
      const { pass, run } = inFolder({
        'a.cl': 'int f(int); kernel void k(global int *out) { *out = f(*out); }',
        'b.cl': 'int f(int x) { return x * 12345; }',
      });
      pass('a.cl --output-format=bc -o a.bc');
      pass('b.cl --output-format=bc -o b.bc');
      pass('-x ir a.bc b.bc --output-format=bc -o library');
      for (const inputs of ['a.cl b.cl', 'a.bc b.bc', '-x ir library']) {
        assert.match(pass(`${inputs} -mfmt=c -o -`), /^12345,$/m, inputs);
      }
      assert.match(run('a.cl').stderr, /^a\.cl:1:53: error: .*`f`/);
    });

    test('shows the line of an error with a caret', () => {
      const { run } = inFolder({
        'k.ll': ir().replace('  store', '\tstroe'),
        'k.cl': 'int missing(void);\nkernel void k(global int *out) {\n  *out = missing();\n}',
        'bad.cl': 'kernel void k(global int *out) { *out = nope; }',
      });
      assert.match(run('k.ll').stderr, /^k\.ll:3:2: error: .*\n {4}3 \| \tstroe .*\n {6}\| \t\^\n$/);
      assert.match(
        run('k.cl').stderr,
        /^k\.cl:3:10: error: .*\n {4}3 \| {3}\*out = missing\(\);\n {6}\| {10}\^\n$/,
      );
      assert.match(run('bad.cl').stderr, /^bad\.cl:1:41: error: use of undeclared identifier 'nope'\n/);
    });

    test('leaves every output alone when it fails', () => {
      const { run, read, list } = inFolder({ 'k.ll': ir(), 'bad.ll': 'define', 'out.spv': 'old' });
      assert.equal(run('bad.ll -o out.spv').status, 1);
      const { status, stderr } = run('k.ll -o out.spv --descriptor-map=missing/map.csv');
      assert.equal(status, 1);
      assert.match(stderr, /^kernport: error: cannot write `missing\/map.csv`: no such file/i);
      assert.equal(read('out.spv', 'utf8'), 'old');
      assert.deepEqual(list(), ['bad.ll', 'k.ll', 'out.spv']);
    });

    test('writes through a link', () => {
      const { cwd, pass, read } = inFolder({ 'k.ll': ir(), 'real.spv': '' });
      symlinkSync('real.spv', join(cwd, 'link.spv'));
      pass('k.ll -o link.spv');
      assert.ok(lstatSync(join(cwd, 'link.spv')).isSymbolicLink());
      assert.deepEqual(words(read('real.spv')), expected(ir()));
    });

    test('never replaces an input, a header or another output, however the path is spelled', () => {
      const files = { 'k.ll': ir(), 'k.cl': '#include "k.h"', 'k.h': 'kernel void k() {}' };
      const { cwd, run, read, list } = inFolder(files);
      symlinkSync('.', join(cwd, 'here'));
      for (const args of ['k.ll -o k.ll', 'k.ll --reflection=here/k.ll', '-o k.ll', 'k.cl -mfmt=c -o k.h']) {
        const { status, stderr } = run(args, { stdio: [openSync(join(cwd, 'k.ll')), 'pipe', 'pipe'] });
        assert.match(`${status} ${stderr}`, /^1 kernport: error: cannot write `.*`: it is an input\n$/, args);
      }
      assert.match(run('k.ll -o out --reflection=here/out').stderr, /two outputs would go there/);
      assert.deepEqual(list(), ['here', 'k.cl', 'k.h', 'k.ll']);
      for (const [name, text] of Object.entries(files)) assert.equal(read(name, 'utf8'), text);
    });

    test("keeps an output's mode, and a link to a file that is not there yet", () => {
      const { cwd, pass, read } = inFolder({ 'k.ll': ir(), 'k.csv': '', 'k.json': '' });
      chmodSync(join(cwd, 'k.csv'), 0o600);
      chmodSync(join(cwd, 'k.json'), 0o777);
      symlinkSync('new.spv', join(cwd, 'link.spv'));
      pass('k.ll -o link.spv --descriptor-map=k.csv --reflection=k.json');
      const modes = ['k.csv', 'k.json'].map((name) => lstatSync(join(cwd, name)).mode & 0o777);
      assert.deepEqual(modes, [0o600, 0o777]);
      assert.deepEqual(words(read('new.spv')), expected(ir()));
    });

    test('reports a full disk in one line, and writes nothing else', () => {
      const { run, list } = inFolder({ 'k.ll': ir() });
      const full = openSync('/dev/full', 'w');
      for (const args of ['k.ll --descriptor-map=-', 'k.ll --reflection=/dev/full', '--help']) {
        const { status, stderr } = run(args, { stdio: ['ignore', full, 'pipe'] });
        assert.match(
          `${status} ${stderr}`,
          /^1 kernport: error: cannot write `.*`: no space left.*\n$/i,
          args,
        );
      }
      assert.equal(run('missing.ll', { stdio: ['ignore', 'pipe', full] }).status, 1);
      assert.deepEqual(list(), ['k.ll']);
    });

    test("takes C++ by its ending, gives structs' fields, and lets old C pass with a warning", () => {
      const { run } = inFolder({
        'a.clcpp': 'struct S { int a; float b; }; kernel void a(global S *s) { auto b = s->b; s->a = b; }',
        'b.cl': 'kernel void b(global float *x) { global int *bits = x; *bits = 1; }',
      });
      const { stdout, stderr } = run('a.clcpp b.cl --reflection=-');
      assert.match(stderr, /^b\.cl:1:\d+: warning: incompatible pointer types/);
      const { fields } = JSON.parse(stdout).descriptorMap.kernels[0].arguments[0].structType;
      assert.equal(fields.map(({ name, offset }) => `${name} ${offset}`).join(), 'a 0,b 4');
    });

    test('takes HIP by its ending, with headers of its own', () => {
      const source = 'template <int N> __global__ void fill(float2 *out) { out[hipThreadIdx_x].x = N; }';
      const { pass } = inFolder({
        'k.hip': `${source} void host() { hipLaunchKernelGGL(fill<3>, 1, 1, 0, 0, nullptr); }`,
      });
      const [{ name, arguments: all }] = JSON.parse(pass('k.hip --reflection=-')).descriptorMap.kernels;
      assert.deepEqual([name, all[0].typeName], ['fill<3>', 'float2*']);
    });

    test('opens a bundle that the first release linked, and links it into itself', () => {
      const { pass } = inFolder({ 'lib.bc': readFileSync(new URL('released-bundle.bc', import.meta.url)) });
      pass('lib.bc --output-format=bc -o lib.bc');
      assert.match(pass('lib.bc -mfmt=c -o -'), /^12345,$/m);
    });

    test('exits with 0 for help, 1 for a failure and 2 for a wrong command line', () => {
      const { cwd, run, pass } = inFolder({});
      assert.match(pass('--help'), /^Usage:$/m);
      const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
      assert.equal(pass('--version'), `kernport ${version}\n`);
      const outcome = (args) => [run(args).status, run(args).stderr.split('\n')[0].toLowerCase()];
      assert.match(outcome('none.ll').join(), /^1,kernport: error: cannot read `none.ll`: no such file/);
      assert.deepEqual(outcome('k.ll -pod-uob'), [
        2,
        'kernport: error: unknown flag `-pod-uob`; did you mean `-pod-ubo`?',
      ]);
      assert.ok(!existsSync(join(cwd, 'a.spv')));
    });
  });
}

test('the native command says so when there is no clang', () => {
  const { status, stderr } = spawn(native, ['-x', 'cl', '-'], { input: '', env: { PATH: '' } });
  assert.equal(status, 1);
  assert.match(stderr, /no clang is on PATH/);
});
