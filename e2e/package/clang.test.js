import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { CompileError, compileWgsl } from 'kernport';
import { clang, loadClang } from 'kernport/clang';

const store = (value) => `kernel void k(global int *out) { *out = ${value}; }`;

test('loading reports its progress, and prints nothing', async (t) => {
  const log = t.mock.method(console, 'log');
  const reports = [];
  await loadClang({ onProgress: (progress) => reports.push(progress) });
  assert.equal(reports[0].loaded, 0);
  assert.equal(reports.at(-1).loaded, reports.at(-1).total);
  assert.equal(log.mock.callCount(), 0);
});

test('the default is optimized 32-bit IR with argument names', async () => {
  const ir = await clang(store('6 * 7'));
  assert.match(ir, /target triple = "spir"/);
  assert.match(ir, /store i32 42, ptr addrspace\(1\) %out/);
  assert.match(ir, /!kernel_arg_name/);
  assert.doesNotMatch(ir, /alloca/);
});

test("the user's flags win, and an inline function is defined", async () => {
  const source = `inline int seven(void) { return N; }\n${store('seven()')}`;
  const ir = await clang(source, { flags: ['-target', 'spir64', '-O0', '-D', 'N=7', '-cl-std=CL2.0'] });
  assert.match(ir, /target triple = "spir64"/);
  assert.match(ir, /alloca/);
  assert.match(ir, /define .*@seven\(\)/);
});

test('bitcode can be asked for', async () => {
  const bitcode = await clang(store(1), { output: 'bitcode' });
  assert.deepEqual([...bitcode.subarray(0, 4)], [0x42, 0x43, 0xc0, 0xde]);
});

test('includes are found beside the source, above it and through -I, whatever their names', async () => {
  const source = `\uFEFF#include "x.h"\r\n#include "../x.h"\r\n#include <__proto__>\r\n${store('A + B + C')}`;
  const files = { 'src/x.h': '#define A 100', 'x.h': '#define B 20', 'my "lib"/__proto__': '#define C 3' };
  const ir = await clang(source, { filename: 'src/é k.cl', flags: ['-Imy "lib"'], files });
  assert.match(ir, /store i32 123/);
});

test('a file may have any name, and old C passes with a warning', async () => {
  const source = 'kernel void k(global float *x) { global int *bits = x; *bits = 1; }';
  for (const filename of ['usr/k.cl', '-k.cl', '@k.cl']) {
    const files = [];
    await clang(source, { filename, onWarning: ({ source }) => files.push(source.file) });
    assert.deepEqual(files, [filename]);
  }
  await assert.rejects(clang(source, { flags: ['-Werror'] }), /error: incompatible pointer types/);
});

test('the fields of structs come without other debug information, in IR that LLVM takes', async () => {
  const source = `
    struct Pair { int a; float b; };
    constant char text[] = ", !dbg !1";
    kernel void plain(global char *out, int n) { char own[9]; while (n--) own[n] = text[n]; *out = own[*out]; }
    kernel void k(global struct Pair *pairs) { plain((global char *)pairs, pairs->a); }`;
  const ir = await clang(source, { filename: 'secret/k.cl' });
  const { fields } = compileWgsl(ir).kernels[1].arguments[0].structType;
  assert.equal(fields.map(({ name }) => name).join(), 'a,b');
  assert.match(ir, /c", !dbg !1\\00"/);
  assert.doesNotMatch(ir.slice(ir.indexOf('target')), /DILocation|DILocalVariable|#dbg|secret/);
  const verified = execFileSync('llvm-as-22', { input: ir });
  assert.deepEqual(compileWgsl(verified).kernels[1].arguments[0].structType.fields, fields);
});

test('errors and warnings are diagnostics with a place', async () => {
  await assert.rejects(
    clang(`\n${store('nope')} // a.cl:9:9: error: text`, { filename: 'a.cl' }),
    (error) => {
      assert.ok(error instanceof CompileError);
      const source = { file: 'a.cl', line: 2, column: 41 };
      assert.deepEqual(error.diagnostics, [
        { severity: 'error', message: "use of undeclared identifier 'nope'", source },
      ]);
      return true;
    },
  );
  const warnings = [];
  await clang(store('1.5f'), { onWarning: (warning) => warnings.push(warning) });
  assert.deepEqual(
    warnings.map(({ severity, source }) => [severity, source.line]),
    [['warning', 1]],
  );
});

test('bad flags, options and names are refused', async () => {
  await assert.rejects(
    clang(store(1), { flags: ['-fnonsense'] }),
    /CompileError.*unknown argument.*-fnonsense/,
  );
  await assert.rejects(clang(store(1), { flags: ['-fsyntax-only'] }), /clang wrote no IR/);
  await assert.rejects(clang(store(1), { flag: [] }), /Unknown option `flag`/);
  await assert.rejects(clang(store(1), { flags: '-O0' }), /`flags` must be an array/);
  await assert.rejects(clang(store(1), { filename: 'k.txt' }), /`k.txt` does not say which language/);
});

test('C++ for OpenCL compiles', async () => {
  const source = `template <int N> inline int twice() { return 2 * N; }\n${store('twice<21>()')}`;
  assert.match(await clang(source, { flags: ['-cl-std=CLC++'] }), /store i32 42/);
});

test('a source that tests for an extension sees only those that compile', async () => {
  const source = `
    #if defined(__opencl_c_pipes) || defined(cl_amd_media_ops)
    #error not the portable path
    #elif defined(cl_khr_fp64) && defined(cl_khr_subgroups) && defined(cl_khr_integer_dot_product)
    ${store('42')}
    #endif`;
  assert.match(await clang(source, { flags: ['-cl-std=CL3.0'] }), /store i32 42/);
});
