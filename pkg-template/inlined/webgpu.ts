import './wasm.js';

export * from '../webgpu/index.js';
