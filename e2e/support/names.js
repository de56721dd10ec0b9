/** Names that mean something to WGSL, CSV, JavaScript, HTML or a file system. */
export const awkwardNames = [
  ...['loop', 'loop_1', 'main', 'Main', 'con', 'a b', 'a_b', 'a.b', '7'],
  ...['__proto__', 'constructor', 'hasOwnProperty', 'then'],
  ...['a,b', 'say "hi"', "it's `$&`", 'back\\slash', 'two\nlines', 'return\r', 'line\u2028separator'],
  ...['größe', 'grüße', '核', '😀', '../x', '/x', '..', '*/', '</script>', 'long'.repeat(100)],
];

/** As LLVM's text spells it after `@` or `%`. */
export function quoted(name) {
  const escaped = (character) => Buffer.from(character).toString('hex').replace(/../g, '\\$&');
  return `"${name.replace(/[^\w ]/gu, escaped)}"`;
}

/** A kernel for each name, with an argument of each name. The one at index `i` stores 100 i plus its own argument. */
export const awkwardIr = `target triple = "spir"\n${awkwardNames
  .map(
    (name, index) => `
define spir_kernel void @${quoted(name)}(ptr addrspace(1) %out, ${awkwardNames.map((it) => `i32 %${quoted(it)}`)}) {
  %sum = add i32 %${quoted(name)}, ${100 * index}
  store i32 %sum, ptr addrspace(1) %out
  ret void
}`,
  )
  .join('\n')}`;

/** Runs each kernel on a buffer of its own name, which then holds 101 times its index. */
export const awkwardJob = {
  buffers: Object.fromEntries(awkwardNames.map((name) => [name, { type: 'i32', length: 1 }])),
  launches: awkwardNames.map((kernel) => ({
    kernel,
    global: [1],
    args: Object.fromEntries([
      ['out', { buffer: kernel }],
      ...awkwardNames.map((name, index) => [name, { i32: [index] }]),
    ]),
  })),
};

export const awkwardResults = Object.fromEntries(awkwardNames.map((name, index) => [name, [101 * index]]));
