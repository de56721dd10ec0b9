// The controls that buffers and images share.

import type { JobBuffer, JobFill, JobImage } from 'kernport/webgpu';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { channelsOf, withValues } from '../../data/contents.js';
import { loadFile, loadTable } from '../../data/load.js';
import { attempt, warn } from '../../notice.js';
import { FileButton, Named, RemoveButton, Select } from '../../ui/controls.js';
import { Field } from '../../ui/field.js';
import { count } from '../../ui/units.js';
import { isGiven, isUsed, lengthOf, type PlaygroundJob, uses, withData, withoutData } from '../job.js';
import { parseNumber, parseValues } from '../numbers.js';
import { follow } from '../sizes/follow.js';
import { dataPlace } from '../sizes/places.js';
import { setJob, setJobWithUndo } from '../state.js';
import { contentsKind, Row, SizeField, sizeMisfit } from './parts.js';

interface Props {
  job: PlaygroundJob;
  name: string;
}

export function DataRow({
  job,
  name,
  kind,
  children,
}: Props & { kind: string; children: ComponentChildren }) {
  const remove = () => {
    const user = job.launches.findIndex((launch) => uses(launch, name));
    if (user < 0) setJobWithUndo(withoutData(job, [name]), `${name} is removed.`);
    else warn(`Launch ${user + 1} uses ${name}. Give it another under Launches, and then remove this one.`);
  };
  return (
    <fieldset class="removable" aria-label={`${kind === 'buffer' ? 'Buffer' : 'Image'} ${name}`}>
      <Row name={name} type={isUsed(job, name) ? kind : `unused ${kind}`}>
        {children}
      </Row>
      <RemoveButton what={name} onClick={remove} />
    </fieldset>
  );
}

/** Generated data has the size that it is told. The user's own has the size that it has. */
export function DataSize({ job, name, word }: Props & { word: string }) {
  const place = dataPlace(job, name);
  const misfit = sizeMisfit(job, name);
  if (misfit) return <span class="tag">{misfit}</span>;
  return (
    <Named name={word}>
      {place.isGiven ? (
        <small>
          {place.formula && `${place.formula} = `}
          {place.numbers.map(count).join(' × ')}
        </small>
      ) : (
        <SizeField
          label={`${word} of ${name}`}
          place={place}
          onText={(text) => setJob(follow(job, place, text))}
        />
      )}
    </Named>
  );
}

/** A field with more than this is too slow to type in. */
const maxShownValues = 10_000;

export function ContentsControls({ job, name, data }: Props & { data: JobBuffer | JobImage }) {
  // The contents stay as they are until there are values to take their place.
  const [asksForValues, setAsksForValues] = useState(false);
  const isBuffer = 'type' in data;
  const kind = asksForValues ? 'typed' : contentsKind(data);
  const onChoice = (chosen: string) => {
    setAsksForValues(chosen === 'typed');
    if (chosen === 'typed' || chosen === contentsKind(data)) return;
    const changed = withGenerated(job, name, data, chosen);
    if (isGiven(data)) setJobWithUndo(changed, `The values of ${name} are replaced.`);
    else setJob(changed);
  };
  const onFile = (file: File) => {
    setAsksForValues(false);
    loadFile(name, file);
  };
  const kinds = new Set([
    'zeros',
    'ramp',
    'random',
    'picture',
    isBuffer ? 'typed' : kind,
    contentsKind(data),
  ]);
  const { fill } = data;
  return (
    <>
      <Select
        label="Contents"
        value={kind}
        options={[...kinds]}
        onChoice={(it) => attempt(() => onChoice(it))}
      />
      <FileButton
        label="File"
        name={`File for ${name}`}
        accept={isBuffer ? undefined : 'image/*'}
        onFiles={([file]) => file && onFile(file)}
      />
      {fill && !asksForValues && (isBuffer || fill.kind !== 'picture') && (
        <FillSettings
          name={name}
          fill={fill}
          onChange={(fill) => setJob(withData(job, name, { ...data, fill }))}
        />
      )}
      {isBuffer && kind === 'typed' && (data.data?.length ?? 0) <= maxShownValues && (
        <Field
          label={`Values of ${name}`}
          class="wide"
          placeholder={`Numbers to take the place of the ${contentsKind(data)}`}
          value={data.data?.join(', ') ?? ''}
          onText={(text) => setJob(withValues(job, name, { data: parseValues(text, data.type) }).job)}
          onLines={(text) => attempt(() => loadTable(name, text, 'the pasted text'))}
        />
      )}
    </>
  );
}

function withGenerated(job: PlaygroundJob, name: string, data: JobBuffer | JobImage, kind: string) {
  const { formula, numbers } = dataPlace(job, name);
  let fill = kind === 'zeros' ? undefined : ({ kind } as JobFill);
  if ('type' in data && kind === 'picture' && !data.dims) {
    const channels = formula ? Math.min(channelsOf(job, name, 1), 4) : 4;
    fill = { kind, channels, width: Math.ceil(Math.sqrt(lengthOf(data) / channels)) || 1 };
  }
  const length = 'type' in data && { length: lengthOf(data) };
  const generated = withData(job, name, { ...data, data: undefined, base64: undefined, fill, ...length });
  return follow(generated, dataPlace(generated, name), formula ?? numbers.join(', '));
}

const fillSettings = {
  ramp: ['start', 'step'],
  random: ['seed', 'min', 'max'],
  picture: ['width', 'channels'],
};

function FillSettings(props: { name: string; fill: JobFill; onChange: (fill: JobFill) => void }) {
  const { name, fill, onChange } = props;
  return (
    <span class="controls wide">
      {fillSettings[fill.kind].map((setting) => (
        <Named key={setting} name={setting}>
          <Field
            label={`${setting} of ${name}`}
            class="short"
            placeholder="auto"
            value={String(Reflect.get(fill, setting) ?? '')}
            onText={(text) =>
              onChange({ ...fill, [setting]: text.trim() === '' ? undefined : parseNumber(text) })
            }
          />
        </Named>
      ))}
    </span>
  );
}
