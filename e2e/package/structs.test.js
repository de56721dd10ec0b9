import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { compile, compileWgsl } from 'kernport';

const source = `
  typedef enum { SLOW, FAST = -1 } Mode;
  typedef struct { float3 place; uchar cells[2][3]; } Inner;
  typedef int Pair[2];
  struct Node {
    global struct Node *next;
    bool on;
    Mode mode;
    Inner inner[2];
    union { int bits; float value; };
    const volatile ulong id;
    Pair pairs[3];
    struct __attribute__((packed)) { char tag; short code; } packed;
  };
  kernel void k(global struct Node *restrict nodes, Inner one, local Inner *shared, global float *out) {
    *out = nodes->on + one.cells[1][1] + shared->place.x;
  }`;

const scalar = (name, lanes = 1) => ({ dataType: { scalar: name, lanes } });
const inner = {
  size: 32,
  fields: [
    { name: 'place', offset: 0, ...scalar('f32', 3) },
    { name: 'cells', offset: 16, lengths: [2, 3], ...scalar('u8') },
  ],
};
const packed = {
  size: 3,
  fields: [
    { name: 'tag', offset: 0, ...scalar('i8') },
    { name: 'code', offset: 1, ...scalar('i16') },
  ],
};
const node = {
  size: 128,
  fields: [
    { name: 'next', offset: 0, ...scalar('u32') },
    { name: 'on', offset: 4, ...scalar('u8') },
    { name: 'mode', offset: 8, ...scalar('i32') },
    { name: 'inner', offset: 16, lengths: [2], structType: inner },
    { name: 'bits', offset: 80, ...scalar('i32') },
    { name: 'value', offset: 80, ...scalar('f32') },
    { name: 'id', offset: 88, ...scalar('u64') },
    { name: 'pairs', offset: 96, lengths: [3, 2], ...scalar('i32') },
    { name: 'packed', offset: 120, structType: packed },
  ],
};

function irOf(clang, flags, input = source) {
  return execFileSync(clang, `--target=spir -O2 -emit-llvm ${flags} -x cl - -o -`.split(' '), { input });
}
const structTypes = ({ kernels }) => kernels[0].arguments.map(({ structType }) => structType);

for (const clang of ['clang-14', 'clang-19', 'clang-22']) {
  test(`both targets give the fields of structs from ${clang}'s text and bitcode`, () => {
    for (const format of ['-S', '-c']) {
      const ir = irOf(clang, `-g ${format}`);
      assert.deepEqual(structTypes(compileWgsl(ir)), [node, inner, inner, undefined]);
      assert.deepEqual(structTypes(compile(ir).descriptorMap), [node, inner, inner, undefined]);
    }
  });
}

test('a struct that is not described in full has no fields', () => {
  const nodesOf = (ir) => structTypes(compileWgsl(ir))[0];
  assert.equal(nodesOf(irOf('clang-22', '-gline-tables-only -S')), undefined);
  const ir = String(irOf('clang-22', '-g -S'));
  assert.equal(nodesOf(ir.replace('offset: 704', 'offset: 1024')), undefined);
  assert.equal(
    nodesOf(ir.replace('offset: 704', 'offset: 704, flags: DIFlagPublic | DIFlagBitField')),
    undefined,
  );
  const endless = ir.replace(/^(!\d+)( = .*name: "Pair".*baseType: )!\d+/m, '$1$2$1');
  assert.equal(nodesOf(endless), undefined);
});

test('unions that spell out a billion fields get none, at once', () => {
  const levels = Array.from({ length: 30 }, (_, level) => `typedef union { U${level} a, b; } U${level + 1};`);
  const input = `typedef int U0; ${levels.join(' ')} kernel void k(global U30 *u) { *(global int *)u = 1; }`;
  assert.deepEqual(structTypes(compileWgsl(irOf('clang-22', '-g -S -O0', input))), [undefined]);
});
