export {
  type Compiled,
  compile,
  compileWgsl,
  type Ir,
  optionsFromFlags,
  readCommandLine,
  wgslCompiler,
} from './compile.js';
export { CompileError } from './error.js';
export type * from './generated/wasm/types.js';
export { init, type WasmSource } from './instance.js';
