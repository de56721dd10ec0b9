// Turns a RenderScript job's launches into plain ones, by the descriptor map's `script` alone.

import { resolveForEach } from '../../../dist/webgpu/job/for-each.js';
import { roundUp } from '../../../dist/webgpu/limits.js';
import { ScriptState } from '../../../dist/webgpu/script.js';

/**
 * Each launch comes with the `writes` to the buffer of variables that precede it. `addMetadata` makes a
 * buffer of some words, and returns its key in `buffers`.
 */
export function plainLaunches(script, job, buffers, addMetadata) {
  const state = new ScriptState(script);
  const named = (name) => ({ name, byteLength: buffers.get(name).byteLength });
  const argument = ({ buffer, value, metadata }) =>
    value ? { u32: [...value] } : { buffer: buffer?.name ?? addMetadata(metadata) };
  const launches = job.launches.map((launch) => {
    if (launch.forEach === undefined) return launch;
    const { globals, options } = resolveForEach(launch, job.buffers, named);
    const writes = state.setGlobals(globals).map(({ offset, bytes }) => {
      const words = new Uint8Array(roundUp(bytes.length, 4));
      words.set(bytes);
      return { offset, words };
    });
    const { args, ...range } = state.plan(launch.forEach, options);
    return { kernel: launch.forEach, ...range, args: args.map(argument), writes };
  });
  return script.hasInit ? [{ kernel: 'init', global: [1] }, ...launches] : launches;
}
