export { type BuildOptions, buildProgram, type Executable } from './build.js';
export { type ProgramOutput, type ProgramResult, type RunOptions, runProgram } from './run.js';
