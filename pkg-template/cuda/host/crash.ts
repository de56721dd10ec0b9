// Says in C's terms why host code has crashed.

import type { Process } from './process.js';

/** A crash that we notice ourselves, and the engine does not. */
export class Crash extends Error {}

// What a shell reports for SIGABRT, SIGFPE and SIGSEGV.
const aborted = 134;
const arithmeticFault = 136;
const segmentationFault = 139;

/** By the engine's words. The first that fits counts. */
const causes: [RegExp, string, number][] = [
  [/call stack|too much recursion/, 'its stack overflowed', segmentationFault],
  [
    /(divide|remainder) by zero|unrepresentable|integer overflow/,
    'an integer division failed',
    arithmeticFault,
  ],
  [
    /table index|signature|null function|indirect call/,
    'it called a bad function pointer',
    segmentationFault,
  ],
  [
    /out of bounds/,
    'it used an address outside its memory, such as a device pointer, or overflowed its stack',
    segmentationFault,
  ],
  [/unreachable/, 'it reached a trap, or code that must never run', segmentationFault],
];

/** Throws again what is no crash of the program. */
export function describeCrash(thrown: unknown, process: Process): { status: number; text: string } {
  const { message = '', stack = '' } = thrown as Partial<Error>;
  const frames = [...stack.matchAll(/^(?:\s+at )?(.+?)(?: \(wasm:|@.*:wasm-function)/gm)];
  const functions = frames
    .map(([, name = '']) =>
      name.replace(/^program\./, '').replace(/^__(original_main|main_argc_argv)$/, 'main'),
    )
    .filter((name, index, all) => !/^(_start|__main_void)/.test(name) && name !== all[index - 1]);
  const report = (cause: string, status: number) => ({
    status,
    text: `kernport: the host code crashed: ${cause}\n${functions.map((name) => `    in ${name}\n`).join('')}`,
  });

  if (thrown instanceof Crash) return report(message, segmentationFault);
  if (String(thrown) === '[object WebAssembly.Exception]') {
    return report(`nothing caught an exception: ${process.describeUncaught()}`, aborted);
  }
  if (functions[0] === 'abort') return report('it called `abort`', aborted);
  const isTrap = thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError;
  const [, cause, status] = causes.find(([pattern]) => isTrap && pattern.test(message)) ?? [];
  if (cause && status) return report(cause, status);
  throw thrown;
}
