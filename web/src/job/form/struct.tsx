import type { StructType } from 'kernport';
import type { JobNumber, JobValue } from 'kernport/webgpu';
import { type PlaygroundJob, valueArgument } from '../job.js';
import { isFloat } from '../numbers.js';
import { follow } from '../sizes/follow.js';
import { argumentPlace } from '../sizes/places.js';
import { setJob } from '../state.js';
import { type Fields, type Leaf, leavesOf, pathText, withLeaf } from '../structs/value.js';
import { Row } from './parts.js';
import { ValueControls } from './value.js';

interface Props {
  job: PlaygroundJob;
  /** Of the launch. */
  index: number;
  /** The parameter's name, and its argument's key in the launch. */
  name: string;
  argumentKey: string;
  type: StructType;
  value: Fields;
  /** Fields of these names have rows of their own, as CUDA's pointers do. */
  except: readonly string[];
  onChange: (value: Fields, within: PlaygroundJob) => void;
}

const maxRows = 100;

/** A row for each field of a struct that is passed by value. */
export function StructRows(props: Props) {
  const isListed = ({ path }: Leaf) => !props.except.includes([props.name, ...path].join('.'));
  const leaves = leavesOf(props.type, props.value).filter(isListed);
  return (
    <>
      {leaves.slice(0, maxRows).map((leaf) => (
        <LeafRow key={pathText(leaf.path)} {...props} leaf={leaf} />
      ))}
      {leaves.length > maxRows && <small>The other fields of {props.name} are in the JSON.</small>}
    </>
  );
}

function LeafRow({ job, index, name, argumentKey, value, onChange, leaf }: Props & { leaf: Leaf }) {
  const label = name + pathText(leaf.path);
  const place = argumentPlace(job, index, argumentKey + pathText(leaf.path));
  const canFollow = place.numbers.length === 1 && !isFloat(leaf.type);
  const set = (changed: JobValue) => {
    const [numbers] = Object.values(changed) as [JobNumber[]];
    const unlinked = place.formula ? place.set(job, place.numbers, undefined) : job;
    onChange(
      withLeaf(value, leaf.path, Array.isArray(leaf.value) ? numbers : numbers[0]) as Fields,
      unlinked,
    );
  };
  const onFormula = (text: string) => setJob(follow(job, place, text));
  return (
    <Row name={label} type={leaf.type}>
      <ValueControls
        name={label}
        value={valueArgument(leaf.type, [leaf.value].flat())}
        ends={undefined}
        onChange={set}
        follows={canFollow ? { formula: place.formula, onFormula } : undefined}
      />
    </Row>
  );
}
