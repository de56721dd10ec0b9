import { useRef } from 'preact/hooks';
import type { Kernel } from '../../compile/messages.js';
import { tell } from '../../notice.js';
import { isCuda } from '../../project/naming.js';
import { project } from '../../project/state.js';
import { Named } from '../../ui/controls.js';
import { Field } from '../../ui/field.js';
import { count } from '../../ui/units.js';
import { type Launch, type PlaygroundJob, volume } from '../job.js';
import { parseCount } from '../numbers.js';
import { follow, withSizes } from '../sizes/follow.js';
import { evaluate, namesIn } from '../sizes/formula.js';
import { groupSize } from '../sizes/group.js';
import { rangePlace } from '../sizes/places.js';
import { setJob } from '../state.js';
import { SizeField } from './parts.js';

interface Props {
  job: PlaygroundJob;
  launch: Launch;
  index: number;
  kernel: Kernel | undefined;
  replace: (launch: Launch) => void;
}

/** A launch's work-items. RenderScript's are the cells of its allocations, unless it has none. */
export function RangeFields({ job, launch, index, kernel, replace }: Props) {
  const place = rangePlace(job, index);
  // A number may be typed slowly, and its first digit already takes the formula's place.
  const followed = useRef(place.formula);
  followed.current = place.formula ?? followed.current;
  const onText = (text: string) => setRange(job, index, text, followed.current);
  if (!('kernel' in launch)) {
    return (
      'dims' in launch &&
      launch.dims && (
        <Named name="cells">
          <SizeField label="Cells" place={place} onText={onText} />
        </Named>
      )
    );
  }
  const optional = (field: 'local' | 'offset', word: string, label: string, placeholder: string) => (
    <Named name={word}>
      <Field
        label={label}
        value={launch[field]?.join(', ') ?? ''}
        placeholder={placeholder}
        onText={(text) => replace({ ...launch, [field]: parseFixed(text) })}
      />
    </Named>
  );
  const group = groupSize({ ...launch, local: undefined }, kernel).join(', ');
  const inCuda = isCuda(project.value.files[0].name);
  const blocks = groupSize(launch, kernel).map((side, axis) => Math.ceil((launch.global[axis] ?? 1) / side));
  return (
    <>
      <Named name={inCuda ? 'threads' : 'global'}>
        <SizeField label={inCuda ? 'Threads in all' : 'Global size'} place={place} onText={onText} />
      </Named>
      {inCuda
        ? optional('local', 'block', 'Block size', group)
        : optional('local', 'local', 'Local size', group)}
      {inCuda && <small>grid = {blocks.map(count).join(' × ')}</small>}
      {(!inCuda || launch.offset) && optional('offset', 'offset', 'Offset', '0')}
      {kernel?.takesShared && (
        <Named name="shared bytes">
          <Field
            label="Dynamic shared memory, in bytes"
            value={String(launch.shared ?? 0)}
            onText={(text) => replace({ ...launch, shared: parseCount(text) })}
          />
        </Named>
      )}
    </>
  );
}

function parseFixed(text: string): number[] | undefined {
  if (text.trim() === '') return undefined;
  if (namesIn(text).length > 0) throw new Error('This takes numbers, and no formula.');
  return evaluate(text, {});
}

/** Numbers typed over the names of sizes are for this launch alone. The user may have meant the whole job. */
function setRange(job: PlaygroundJob, index: number, text: string, followed: string | undefined): void {
  const changed = follow(job, rangePlace(job, index), text);
  const place = rangePlace(changed, index);
  if (!(volume(place.numbers) > 0)) throw new Error('Each size must be at least 1.');
  setJob(changed);
  if (!followed || place.formula) return;

  const names = namesIn(followed);
  const sizes = Object.fromEntries(names.map((name, axis) => [name, place.numbers[axis] ?? 1]));
  const canSet = String(evaluate(followed, sizes)) === String(place.numbers);
  const action = () => setJob(follow(withSizes(changed, sizes), place, followed));
  const offer = canSet ? { label: `Set ${names.join(' and ')} instead`, action } : undefined;
  tell('Only this launch changed: the data and the arguments keep their sizes.', offer);
}
