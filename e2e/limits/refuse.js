// Prints why the function that the command line names refuses one of the inputs.

import { CompileError, compile, compileWgsl } from 'kernport';
import { inputs } from './inputs.js';

const [target, name] = process.argv.slice(2);
try {
  const { refused } = { compile, compileWgsl }[target](inputs[name].ir());
  console.log(refused[0]?.diagnostics[0].message ?? 'It compiled.');
} catch (error) {
  if (!(error instanceof CompileError)) throw error;
  console.log(error.diagnostics[0].message);
}
