import './wasm.js';

export * from '../index.js';
