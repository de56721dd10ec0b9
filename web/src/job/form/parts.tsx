import type { JobNumber } from 'kernport/webgpu';
import type { ComponentChildren } from 'preact';
import type { Output } from '../../compile/messages.js';
import { messageOf, warn } from '../../notice.js';
import { own, type PlaygroundJob } from '../job.js';

export interface FormProps {
  job: PlaygroundJob;
  built: Output;
}

/** A line of the form: a name, perhaps its type, and its controls. */
export function Row({ name, type, children }: { name: string; type?: string; children: ComponentChildren }) {
  return (
    <div class="row">
      <span class="name">
        {name} <small>{type}</small>
      </span>
      <div class="controls">{children}</div>
    </div>
  );
}

/** A control with a word before it. */
export function Named({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <span class="named">
      <small aria-hidden>{name}</small>
      {children}
    </span>
  );
}

/** The job's buffers or images as `=NAME`, so that no name can be taken for `new`. */
export function memoryOptions(job: PlaygroundJob, kind: string): (readonly [string, string])[] {
  const names = Object.keys((kind === 'image' ? job.images : job.buffers) ?? {});
  return [...names.map((name) => [`=${name}`, name] as const), ['new', `A new ${kind}`]];
}

export function MemorySummary({ job, name }: { job: PlaygroundJob; name: string | undefined }) {
  if (name === undefined) return null;
  const [buffer, image] = [own(job.buffers, name), own(job.images, name)];
  const { data, base64, fill } = buffer ?? image ?? {};
  const size =
    (image?.size ?? buffer?.dims)?.join('×') ?? (buffer?.length ?? data?.length)?.toLocaleString('en');
  const cell = image?.order ?? `${buffer?.type}${(buffer?.vector ?? 1) > 1 ? `×${buffer?.vector}` : ''}`;
  return (
    <small>
      {size} {cell}, {fill?.kind ?? (data ? 'typed' : base64 ? 'from a file' : 'zeros')}
    </small>
  );
}

/** Reads numbers as people type or paste them. What JSON cannot hold stays text, for the job's check to judge. */
export function parseNumbers(text: string): JobNumber[] {
  return text
    .split(/[\s,;×[\]{}()]+/)
    .filter(Boolean)
    .map((word) => {
      const number = Number(word.replace(/(?<=^[-+\d.e]+)f$/i, ''));
      const isExact = !/^-?\d+$/.test(word) || Number.isSafeInteger(number);
      return Number.isFinite(number) && isExact ? number : word.toLowerCase();
    });
}

export function parseNumber(text: string): number {
  const [number, ...rest] = parseNumbers(text);
  if (typeof number !== 'number' || rest.length > 0) throw new Error('This must be a number.');
  return number;
}

/** For a control that has no place of its own to say why a change was refused. */
export async function attempt(change: () => unknown): Promise<void> {
  try {
    await change();
  } catch (error) {
    warn(messageOf(error));
  }
}
