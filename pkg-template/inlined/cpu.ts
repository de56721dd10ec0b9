import './wasm.js';

export * from '../cpu/index.js';
