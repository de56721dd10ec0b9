// Inputs that ask for too much, each with what its refusal must say. Most are small, and grow in the compiler.

const repeat = (count, line, separator = '\n') =>
  Array.from({ length: count }, (_, at) => line(at)).join(separator);

const kernel = (body, name = 'k') => `define spir_kernel void @${name}(ptr addrspace(1) %out, i32 %n) {
entry:
${body}
  ret void
}
`;

/** Each level calls the next twice, and the barrier at the bottom has them all inlined. */
const callTree = (depth) =>
  `${repeat(depth, (at) => `define void @f${at}() {\n${`call void @f${at + 1}()\n`.repeat(2)}ret void\n}`)}
define void @f${depth}() {\ncall void @_Z7barrierj(i32 1)\nret void\n}
declare void @_Z7barrierj(i32)
`;

const readTable = (name) => `%${name} = getelementptr i8, ptr addrspace(2) @${name}, i32 %n
%${name}.byte = load i8, ptr addrspace(2) %${name}
store volatile i8 %${name}.byte, ptr addrspace(1) %out`;
const table = (name, size) => `@${name} = addrspace(2) constant [${size} x i8] zeroinitializer\n`;

const copies = (type, count) =>
  repeat(
    count,
    (at) => `%v${at} = load ${type}, ptr addrspace(1) %out\nstore ${type} %v${at}, ptr addrspace(1) %out`,
  );

const squares = (type, count) =>
  kernel(`%v0 = load ${type}, ptr addrspace(1) %out
${repeat(count, (at) => `%v${at + 1} = mul ${type} %v${at}, %v${at}`)}
store ${type} %v${count}, ptr addrspace(1) %out`);

const loopNest = (depth) =>
  kernel(`br label %head0
${repeat(depth, (at) => `head${at}:\nstore volatile i32 ${at}, ptr addrspace(1) %out\nbr label %head${at + 1}`)}
head${depth}:
br label %tail0
${repeat(depth, (at) => `tail${at}:\n%again${at} = load volatile i1, ptr addrspace(1) %out\nbr i1 %again${at}, label %head${depth - 1 - at}, label %tail${at + 1}`)}
tail${depth}:`);

const manyBuffers = (count, name) =>
  `define spir_kernel void @${name}(${repeat(count, (at) => `ptr addrspace(1) %b${at}`, ', ')}) {
${repeat(count, (at) => `store i32 1, ptr addrspace(1) %b${at}`)}
ret void
}`;

const grows = /grow past the limit/;

/** `ir` makes the input. Both targets refuse it, unless `only` names the function that does. */
export const inputs = {
  'a large module': { ir: () => new Uint8Array(65 << 20).fill(32), refusal: /limit of 64 MiB/ },
  'deep types': { ir: () => `@g = external global ${'[1 x '.repeat(1e6)}`, refusal: /limit of 128/ },
  'a wide integer': { ir: () => kernel(copies('i1025', 1)), refusal: /1024/ },
  'a long vector': { ir: () => kernel(copies('<1025 x i8>', 1)), refusal: /1024/ },
  'a long array as a value': { ir: () => kernel(copies('[999999999 x i8]', 1)), refusal: /limit of 16384/ },
  'a large private array': {
    ir: () => kernel('%a = alloca [999999999 x i32]'),
    refusal: /limit is 67108864/,
  },
  'a large table': { ir: () => table('t', 2 ** 40) + kernel(readTable('t')), refusal: /limit is 67108864/ },
  'large variables': {
    ir: () =>
      `${repeat(999, (at) => `@g${at} = addrspace(1) global [9999999 x i8] zeroinitializer`)}\n${kernel('')}`,
    refusal: /limit of 67108864/,
  },
  'many arguments': { ir: () => manyBuffers(1025, 'k'), refusal: /limit of 1024 arguments/ },
  'a long switch': {
    ir: () => kernel(`switch i32 %n, label %end [${repeat(20_000, (at) => `i32 ${at}, label %end`)}]\nend:`),
    refusal: /limit of 16382 cases/,
  },
  'deep loops': { ir: () => loopNest(5000), refusal: /limit of 100/ },
  'a wide call tree': { ir: () => callTree(60) + kernel('call void @f0()'), refusal: /limit of 2000000/ },
  'many kernels over one call tree': {
    ir: () => callTree(15) + repeat(2000, (at) => kernel('call void @f0()', `k${at}`)),
    refusal: grows,
  },
  'many tables': {
    ir: () => repeat(999, (at) => table(`t${at}`, 6e7)) + kernel(repeat(999, (at) => readTable(`t${at}`))),
    refusal: grows,
  },
  'many kernels over one table': {
    ir: () => table('t', 6e6) + repeat(9999, (at) => kernel(readTable('t'), `k${at}`)),
    refusal: grows,
  },
  'many long values': { ir: () => kernel(copies('[16000 x i32]', 20_000)), refusal: grows },
  'many undefined long values': {
    ir: () => kernel(repeat(200_000, (at) => `%v${at} = insertvalue [16000 x i32] undef, i32 %n, 0`)),
    refusal: grows,
  },
  'wide products': { ir: () => squares('<1024 x i1024>', 100), refusal: grows },
  'long values through many edges': {
    ir: () =>
      kernel(`%v = load [16000 x i32], ptr addrspace(1) %out
switch i32 %n, label %end [${repeat(16_000, (at) => `i32 ${at}, label %end`)}]
end:
%w = phi [16000 x i32] ${repeat(16_001, () => '[%v, %entry]', ', ')}
store [16000 x i32] %w, ptr addrspace(1) %out`),
    refusal: grows,
  },
  'many variables through many edges': {
    ir: () =>
      kernel(`%a = alloca [16000 x i32]
%v = load [16000 x i32], ptr addrspace(1) %out
store [16000 x i32] %v, ptr %a
switch i32 %n, label %other [${repeat(16_000, (at) => `i32 ${at}, label %end`)}]
other:
store [16000 x i32] zeroinitializer, ptr %a
br label %end
end:
%w = load [16000 x i32], ptr %a
store [16000 x i32] %w, ptr addrspace(1) %out`),
    refusal: grows,
  },
  'a long name': { ir: () => kernel('', 'k'.repeat(300_000)), refusal: /limit of 65536 bytes/ },
  'more buffers than SPIR-V has variables': {
    ir: () => repeat(66, (at) => manyBuffers(1000, `k${at}`)),
    refusal: /limit of 65535 global variables/,
    only: 'compile',
  },
};
