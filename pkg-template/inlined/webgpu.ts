import { importCompilerWith } from '../webgpu/compiler.js';

export * from '../webgpu/index.js';

importCompilerWith(() => import('./index.js'));
