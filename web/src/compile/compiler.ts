// Keeps the compiler's output in step with the project.

import examples from 'virtual:examples';
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { type Diagnostic, init } from 'kernport';
import wasmUrl from 'kernport/kernport.wasm?url';
import { messageOf } from '../notice.js';
import { isCuda } from '../project/naming.js';
import { type Example, isSource, type Project } from '../project/project.js';
import { opening, project } from '../project/state.js';
import { describeTarget, deviceInUse } from '../run/device.js';
import { flagsOf } from './flags.js';
import type { Goal, Output, Reply, Request } from './messages.js';
import { parsePrepared } from './prebuilt.js';

export type Status =
  Exclude<Reply, { kind: 'done' }> | { kind: 'stopped' } | { kind: 'done'; succeeded: boolean };

export const status = signal<Status>({ kind: 'compiling' });
export const problems = signal<readonly Diagnostic[]>([]);
/** Of the last compile that succeeded, so that the views stay filled while the text has an error. */
export const output = signal<Output>();
export const isBusy = computed(() => ['compiling', 'downloading'].includes(status.value.kind));
/** Whether `output` is that of the text as it stands. */
export const isCurrent = computed(() => status.value.kind === 'done' && status.value.succeeded);

const typingPause = 200;
/** A compile of outdated text that has run this many milliseconds is ended rather than waited for. */
const patience = { usual: 3000, cuda: 20_000 };

let worker: Worker | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The newest request, until it is answered. */
let running: { id: number; outdated: boolean } | undefined;
/** The request that the worker is compiling, and since when. There is none while it only waits for clang. */
let compiling: { id: number; since: number } | undefined;
let requests = 0;
let goal: Goal | undefined;
let loading: Promise<WebAssembly.Module> | undefined;

export function compileOnChange(): void {
  const files = computed(() => project.value.files);
  const flags = computed(() => JSON.stringify([project.value.flags, project.value.options]));
  let opened: number | undefined;
  effect(() => {
    const [{ count }] = [opening.value, files.value, flags.value, deviceInUse.value];
    untracked(() => {
      if (count !== opened) {
        output.value = undefined;
        problems.value = [];
      }
      recompile(count === opened ? typingPause : 0);
    });
    opened = count;
  });
}

export function recompile(delay = 0): void {
  if (running) running.outdated = true;
  if (status.value.kind !== 'downloading' || !running || !needsClang()) status.value = { kind: 'compiling' };
  clearTimeout(timer);
  timer = setTimeout(start, delay);
}

/** Has compiles also build this, from now on. It is there once the compiler has settled. */
export function compileFor(wanted: Goal | undefined): void {
  goal = wanted;
  const isThere = isCurrent.value && output.value?.prepared?.goal === wanted;
  if (wanted && !isThere) recompile();
}

export function stop(): void {
  clearTimeout(timer);
  // Ending a worker while it loads clang can crash the tab.
  if (compiling) endWorker();
  running = undefined;
  status.value = { kind: 'stopped' };
}

/** Resolves when the compiler has dealt with the text as it stands. */
export function settled(): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = isBusy.subscribe((busy) => {
      if (busy) return;
      queueMicrotask(() => unsubscribe());
      resolve();
    });
  });
}

async function start(): Promise<void> {
  // Clang always takes seconds for CUDA, and a new worker would have to load it again.
  const limit = isCuda(project.value.files[0].name) ? patience.cuda : patience.usual;
  if (compiling && performance.now() - compiling.since > limit) endWorker();
  // A request that still waits for clang simply gives way.
  if (compiling) return recompile(50);
  const mine = { id: ++requests, outdated: false };
  running = mine;
  try {
    loading ??= loadCompiler();
    const [compiler, target] = await Promise.all([loading, describeTarget()]);
    const known = await loadKnown();
    if (running !== mine || mine.outdated) return;
    worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message }) => fail(message ?? 'its worker did not load');
    const { files, flags, options } = project.value;
    const clangUrl = new URL(`${CLANG_FOLDER}/`, document.baseURI).href;
    const request: Request = { id: mine.id, files, flags, options, target, goal, known, compiler, clangUrl };
    worker.postMessage(request);
  } catch (error) {
    loading = undefined;
    fail(messageOf(error));
  }
}

function receive(reply: Reply & { id: number }): void {
  if (reply.kind === 'compiling') compiling = { id: reply.id, since: performance.now() };
  if (reply.kind === 'done' && reply.id === compiling?.id) compiling = undefined;
  if (!running || reply.id !== running.id) return;
  if (reply.kind === 'done') {
    const { outdated } = running;
    running = undefined;
    if (outdated) return;
    batch(() => {
      problems.value = reply.problems;
      output.value = reply.output ?? output.value;
      status.value = { kind: 'done', succeeded: reply.output !== undefined };
    });
    return;
  }
  // A browser remembers a failed import, so another try needs another worker.
  if (reply.kind === 'noClang') {
    stop();
    endWorker();
  }
  status.value = reply;
}

function fail(reason: string): void {
  stop();
  endWorker();
  problems.value = [{ severity: 'error', message: `The compiler could not start: ${reason}` }];
}

function endWorker(): void {
  worker?.terminate();
  worker = undefined;
  running = undefined;
  compiling = undefined;
}

/** The page and the worker share one download. The page needs it for the variants of a launch. */
async function loadCompiler(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init(module);
  return module;
}

/** An example's source needs no clang, even when it comes back in a draft or a link. */
function knownExample(): Example | undefined {
  const keyOf = (of: Project) => JSON.stringify([of.files, flagsOf(of).clang]);
  const key = keyOf(project.value);
  return examples.find((it) => it.ir && (!goal || it.prepared[goal]) && keyOf(it.project) === key);
}

async function loadKnown(): Promise<Request['known']> {
  const { ir, prepared } = knownExample() ?? {};
  const loaded = goal && (await prepared?.[goal]?.());
  return ir === undefined ? undefined : { ir, prepared: loaded && parsePrepared(loaded.default) };
}

function needsClang(): boolean {
  return isSource(project.value.files[0]) && !knownExample();
}
