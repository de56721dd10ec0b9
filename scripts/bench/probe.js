// `node probe.js FILE COUNT` reports what only a fresh process can: the first compile, and the wasm's memory.

import { readFileSync } from 'node:fs';

const [, , path = '', count] = process.argv;
const ir = readFileSync(path);

// The package keeps its instance to itself.
let memorySize = () => 0;
let idleMemory = 0;
WebAssembly.Instance = class extends WebAssembly.Instance {
  /** @param {WebAssembly.Module} module @param {WebAssembly.Imports} [imports] */
  constructor(module, imports) {
    super(module, imports);
    memorySize = () => /** @type {WebAssembly.Memory} */ (this.exports.memory).buffer.byteLength;
    idleMemory = memorySize();
  }
};

const start = performance.now();
const { compile } = await import('../../dist/index.js');
compile(ir);
const firstTime = performance.now() - start;
const firstMemory = memorySize();
for (let done = 1; done < Number(count); done++) compile(ir);
console.log(JSON.stringify({ firstTime, idleMemory, firstMemory, lastMemory: memorySize() }));
