// Runs a whole CUDA or HIP program, and keeps what it prints.

import type { Executable, ProgramOutput, ProgramResult } from 'kernport/cuda';
import { contentOf, type Project } from '../project/project.js';
import type { Setup } from './session.js';

type Piece = Pick<ProgramOutput, 'stream' | 'text'>;

export interface Transcript extends Pick<Setup, 'kind' | 'built' | 'job'> {
  pieces: readonly Piece[];
  /** Whether the first pieces were dropped to make room. */
  isCut: boolean;
  /** Once the program has ended. */
  output?: ProgramResult;
}

/** The console keeps the last so many lines. A very long line counts as several. */
const maxLines = 5000;
const line = /[^\n]{1,1000}\n?|\n/g;
/** Output is gathered for this many milliseconds, since a program may print far faster than a page can draw. */
const gathering = 100;

/** `show` gets the transcript each time that it changes. */
export async function runMain(
  { device, kind, built, job }: Setup,
  files: Project['files'],
  signal: AbortSignal,
  show: (transcript: Transcript) => void,
): Promise<void> {
  const { runProgram } = await import('kernport/cuda');
  signal.throwIfAborted();
  let transcript: Transcript = { kind, built, job, pieces: [], isCut: false };
  show(transcript);

  const gathered: Piece[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const flush = () => {
    clearTimeout(timer);
    timer = undefined;
    transcript = withPieces(transcript, gathered.splice(0));
    if (!signal.aborted) show(transcript);
  };
  const onOutput = ({ stream, text }: Piece) => {
    gathered.push({ stream, text });
    timer ??= setTimeout(flush, gathering);
  };
  const { fastMath, doublesAsFloats } = built.programOptions;
  const output = await runProgram(built.prepared?.code as Executable, device, {
    args: job.program ? job.program.args : [],
    stdin: job.program ? job.program.stdin : '',
    files: Object.fromEntries(files.map((file) => [file.name, contentOf(file)])),
    // The program's own flags may have asked for it.
    fastMath: fastMath || undefined,
    doublesAsFloats,
    onOutput,
    signal,
  }).finally(flush);
  show({ ...transcript, output });
}

function withPieces(transcript: Transcript, added: readonly Piece[]): Transcript {
  const all: Piece[] = [];
  for (const { stream, text } of [...transcript.pieces, ...added]) {
    const last = all.at(-1);
    if (last?.stream === stream) last.text += text;
    else all.push({ stream, text });
  }

  const pieces: Piece[] = [];
  let room = maxLines;
  for (const { stream, text } of all.reverse()) {
    const lines = text.match(line) ?? [];
    if (room > 0) pieces.push({ stream, text: lines.slice(-room).join('') });
    room -= lines.length;
  }
  return { ...transcript, pieces: pieces.reverse(), isCut: transcript.isCut || room < 0 };
}
