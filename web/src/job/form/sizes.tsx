import { Named, RemoveButton } from '../../ui/controls.js';
import { askName } from '../../ui/dialog.js';
import { Field } from '../../ui/field.js';
import { own, type PlaygroundJob } from '../job.js';
import { isNumber, parseCount } from '../numbers.js';
import { sizesOf, withoutSize, withSizes } from '../sizes/follow.js';
import { namesIn, sizeName } from '../sizes/formula.js';
import { placesOf } from '../sizes/places.js';
import { setJob } from '../state.js';

/** The named sizes, which the other fields can follow. */
export function SizesForm({ job }: { job: PlaygroundJob }) {
  const add = (name: string) => {
    if (!sizeName.test(name) || isNumber(name))
      throw new Error('Use a name of letters and digits, such as K.');
    if (own(sizesOf(job), name)) throw new Error(`There is a size called ${name} already.`);
    setJob(withSizes(job, { [name]: 16 }));
  };
  const followed = placesOf(job).flatMap(({ formula }) => (formula ? namesIn(formula) : []));
  return (
    <fieldset aria-label="Sizes">
      <div class="heading sizes">
        <h2>Sizes</h2>
        {Object.entries(sizesOf(job)).map(([name, size]) => (
          <Named key={name} name={name}>
            <Field
              label={`Size ${name}`}
              value={String(size)}
              onText={(text) => setJob(withSizes(job, { [name]: parseCount(text) }))}
            />
            {!followed.includes(name) && (
              <RemoveButton what={`size ${name}`} onClick={() => setJob(withoutSize(job, name))} />
            )}
          </Named>
        ))}
        <button type="button" aria-label="Add a size" onClick={() => askName('Add a size', '', add)}>
          Add
        </button>
        <small>Formulas follow these. Check tests them.</small>
      </div>
    </fieldset>
  );
}
