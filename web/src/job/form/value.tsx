import type { JobNumber, JobValue } from 'kernport/webgpu';
import { useRef } from 'preact/hooks';
import { scalarSize } from '../../result/elements.js';
import { Field } from '../../ui/controls.js';
import { valueArgument } from '../job.js';
import { attempt, parseNumbers } from './parts.js';

/** The numbers of a by-value argument, with a slider for a lone one. */
export function ValueControls(props: {
  name: string;
  value: JobValue;
  ends: readonly [number, number] | undefined;
  onChange: (value: JobValue) => void;
}) {
  const [[type, numbers]] = Object.entries(props.value) as [[string, JobNumber[]]];
  const change = (changed: JobNumber[]) => {
    if (changed.length !== numbers.length) {
      throw new Error(
        numbers.length === 1 ? 'This takes one number.' : `This takes ${numbers.length} numbers.`,
      );
    }
    props.onChange(valueArgument(type, changed));
  };
  const [only] = numbers;
  const isLone = numbers.length === 1 && typeof only === 'number';
  return (
    <>
      <Field
        label={props.name}
        class={isLone ? '' : 'wide'}
        value={numbers.join(', ')}
        onText={(text) => change(parseNumbers(text))}
      />
      {isLone && (
        <Slider
          name={props.name}
          type={type}
          value={only}
          ends={props.ends}
          onChange={(value) => change([value])}
        />
      )}
    </>
  );
}

function Slider(props: {
  name: string;
  type: string;
  value: number;
  ends: readonly [number, number] | undefined;
  onChange: (value: number) => void;
}) {
  const { type, value } = props;
  // The ends stay put while the slider moves, and change only for a value typed beyond them.
  const guessed = useRef(endsAround(value, type));
  if (value < guessed.current[0] || value > guessed.current[1]) guessed.current = endsAround(value, type);
  const [min, max] = props.ends ?? guessed.current;
  return (
    <input
      type="range"
      aria-label={`Slider of ${props.name}`}
      min={min}
      max={max}
      step={type[0] === 'f' ? 10 ** Math.floor(Math.log10((max - min) / 100)) : 1}
      value={value}
      onInput={({ currentTarget }) => attempt(() => props.onChange(currentTarget.valueAsNumber))}
    />
  );
}

function endsAround(value: number, type: string): [number, number] {
  const isFloat = type[0] === 'f';
  const largest = isFloat
    ? Number.MAX_VALUE
    : 2 ** Math.min(8 * scalarSize(type) - Number(type[0] === 'i'), 53) - 1;
  const reach = Math.min(Math.max(2 * Math.abs(value) || 1, isFloat ? 0 : 16), largest);
  return [value < 0 ? -reach : 0, reach];
}
