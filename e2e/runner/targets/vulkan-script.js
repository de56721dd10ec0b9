// Turns a RenderScript job's launches into plain ones, by the descriptor map's `script` alone.

import { resolveCall } from '../../../dist/webgpu/job/script.js';
import { roundUp } from '../../../dist/webgpu/limits.js';
import { ScriptState } from '../../../dist/webgpu/script.js';

/**
 * Each launch comes with the `writes` to the buffer of variables that precede it. `addWords` makes a
 * buffer of some words, and returns its key in `buffers`.
 */
export function plainLaunches(script, job, buffers, addWords) {
  const state = new ScriptState(script);
  const named = (name) => ({ name, byteLength: buffers.get(name).byteLength });
  const makeAccumulators = (byteLength) => ({ name: addWords(new Uint32Array(byteLength / 4)), byteLength });
  const argument = ({ buffer, value, metadata }) =>
    value ? { u32: [...value] } : { buffer: buffer?.name ?? addWords(metadata) };
  const plan = (call, { args, options }) => {
    if (call.forEach !== undefined) return [state.plan(call.forEach, options)];
    if (call.reduce !== undefined)
      return state.planReduce(call.reduce, options, named(call.output), makeAccumulators);
    const { launch, assign } = state.planInvoke(call.invoke, args);
    assign();
    return [launch];
  };
  const launches = job.launches.flatMap((call) => {
    if (call.kernel !== undefined) return call;
    const given = resolveCall(call, job.buffers, named);
    const writes = state.setGlobals(given.globals).map(({ offset, bytes }) => {
      const words = new Uint8Array(roundUp(bytes.length, 4));
      words.set(bytes);
      return { offset, words };
    });
    return plan(call, given).map((launch) => ({
      ...launch,
      args: launch.args.map(argument),
      writes: writes.splice(0),
    }));
  });
  return script.hasInit ? [{ kernel: 'init', global: [1] }, ...launches] : launches;
}
