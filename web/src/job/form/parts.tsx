import type { DataType } from 'kernport';
import type { JobContents } from 'kernport/webgpu';
import type { ComponentChildren } from 'preact';
import type { Output } from '../../compile/messages.js';
import { Field } from '../../ui/field.js';
import { count } from '../../ui/units.js';
import { own, type PlaygroundJob } from '../job.js';
import { sizesOf } from '../sizes/follow.js';
import { evaluate } from '../sizes/formula.js';
import { dataPlace, type Place } from '../sizes/places.js';
import { isMisread } from '../types.js';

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

/** The job's buffers or images as `=NAME`, so that no name can be taken for `new`. */
export function memoryOptions(job: PlaygroundJob, kind: string): (readonly [string, string])[] {
  const names = Object.keys((kind === 'image' ? job.images : job.buffers) ?? {});
  return [...names.map((name) => [`=${name}`, name] as const), ['new', `A new ${kind}`]];
}

/** A buffer's or an image's size, type and contents, and whatever of these does not suit the launches. */
export function MemorySummary({ job, name, takes }: { job: PlaygroundJob; name?: string; takes?: DataType }) {
  if (name === undefined) return null;
  const [buffer, image] = [own(job.buffers, name), own(job.images, name)];
  const { formula, numbers } = dataPlace(job, name);
  const size = numbers.length > 1 ? numbers.join('×') : count(numbers[0] ?? 0);
  const cell = image?.order ?? `${buffer?.type}${(buffer?.vector ?? 1) > 1 ? `×${buffer?.vector}` : ''}`;
  const misfit = sizeMisfit(job, name);
  return (
    <>
      <small>
        {formula && !misfit && `${formula} = `}
        {size} {cell}, {contentsKind(buffer ?? image ?? {})}
      </small>
      {misfit && <span class="tag">{misfit}</span>}
      {buffer && takes && isMisread(buffer.type, takes.scalar) && (
        <span class="tag">The kernel reads these bytes as {takes.scalar}</span>
      )}
    </>
  );
}

export function contentsKind({ data, base64, fill }: JobContents): string {
  return fill?.kind ?? (data ? 'typed' : base64 === undefined ? 'zeros' : 'file');
}

/** Says so if the user's own data does not have the size that it should follow. */
export function sizeMisfit(job: PlaygroundJob, name: string): string | undefined {
  const { formula, numbers } = dataPlace(job, name);
  const wanted = formula && evaluate(formula, sizesOf(job));
  if (!wanted || String(wanted) === String(numbers)) return undefined;
  return `${name} has ${numbers.map(count).join('×')}, but ${formula} is ${wanted.map(count).join('×')}`;
}

/** A field that takes numbers, or a formula whose outcome it then shows. */
export function SizeField(props: { label: string; place: Place; onText: (text: string) => void }) {
  const { formula, numbers } = props.place;
  return (
    <>
      <Field
        label={props.label}
        class="formula"
        value={formula ?? numbers.join(', ')}
        onText={props.onText}
      />
      {formula && <small>= {numbers.map(count).join(' × ')}</small>}
    </>
  );
}
