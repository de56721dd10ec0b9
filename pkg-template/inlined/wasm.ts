// esbuild does not copy a file that `new URL` names, but it inlines this import. The manifest sends it here
// by the `module` condition, after those that the other bundlers set.

// @ts-expect-error: TypeScript does not know imports of bytes.
import bytes from '../generated/wasm/kernport_bg.wasm' with { type: 'bytes' };
import { embed } from '../instance.js';

embed(bytes);
