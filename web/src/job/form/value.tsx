import type { ScalarType } from 'kernport';
import type { JobNumber, JobValue } from 'kernport/webgpu';
import { useRef } from 'preact/hooks';
import { attempt } from '../../notice.js';
import { Field } from '../../ui/field.js';
import { count } from '../../ui/units.js';
import { scalarSize, valueArgument } from '../job.js';
import { isNumber, parseValue, parseValues } from '../numbers.js';

interface Props {
  name: string;
  value: JobValue;
  /** The type that the source declares, where that is known. */
  declared?: ScalarType;
  ends: readonly [number, number] | undefined;
  onChange: (value: JobValue) => void;
  /** For an integer that can follow the job's sizes. */
  follows?: { formula: string | undefined; onFormula: (text: string) => void };
}

/** The numbers of a by-value argument, with a slider for a lone one. */
export function ValueControls({ name, value, declared, ends, onChange, follows }: Props) {
  const [[form, numbers]] = Object.entries(value) as [[ScalarType, JobNumber[]]];
  const type = declared && scalarSize(declared) === scalarSize(form) ? declared : form;
  const onText = (text: string) => {
    if (follows && /[a-z*/]/i.test(text) && !isNumber(text)) return follows.onFormula(text);
    const typed = numbers.length === 1 ? [parseValue(text, type)] : parseValues(text, type);
    if (typed.length !== numbers.length) {
      throw new Error(`This takes ${numbers.length} numbers, not ${typed.length}.`);
    }
    onChange(valueArgument(type, typed));
  };
  const [only] = numbers;
  const isLone = numbers.length === 1 && typeof only === 'number';
  const formula = follows?.formula;
  return (
    <>
      <Field
        label={name}
        class={isLone ? 'formula' : 'wide'}
        value={formula ?? numbers.join(', ')}
        onText={onText}
      />
      {formula && <small>= {count(Number(only))}</small>}
      {isLone && !formula && (
        <Slider
          name={name}
          type={type}
          value={only}
          ends={ends}
          onChange={(number) => onChange(valueArgument(type, [number]))}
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
