// The runtime's only way to the compiler. A bundler puts what lies behind it in a chunk of its own.

type Compiler = Pick<typeof import('../index.js'), 'wgslCompiler' | 'init'>;

let importCompiler = (): Promise<Compiler> => import('../index.js');

export async function loadCompiler(): Promise<Compiler> {
  const compiler = await importCompiler();
  await compiler.init();
  return compiler;
}

/** For a bundler that inlines the wasm instead of copying it. */
export function importCompilerWith(action: () => Promise<Compiler>): void {
  importCompiler = action;
}
