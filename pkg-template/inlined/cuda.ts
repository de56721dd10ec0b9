import './wasm.js';

export * from '../cuda/index.js';
