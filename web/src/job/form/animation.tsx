import { RemoveButton, Select } from '../../ui/controls.js';
import { type Animation, names } from '../job.js';
import { setJob } from '../state.js';
import { type FormProps, Row } from './parts.js';

export function AnimationForm({ job, built }: FormProps) {
  const { animation } = job;
  const change = (changes: Animation) => setJob({ ...job, animation: { ...animation, ...changes } });
  const { script, kernels = [] } = built.module ?? {};
  const parameters = script?.globals ?? kernels.flatMap((kernel) => kernel.arguments);
  const feed = (field: 'time' | 'pointer', lanes: number, hint: string) => {
    const able = parameters.filter(({ kind, dataType }) => kind === 'value' && dataType?.lanes === lanes);
    return (
      <Row name={field}>
        <Select
          label={`Argument that takes the ${field}`}
          value={animation?.[field] ?? ''}
          options={[['', 'No argument'], ...new Set(able.map(({ name }) => name))]}
          onChoice={(name) => change({ [field]: name || undefined })}
        />
        <small>{hint}</small>
      </Row>
    );
  };
  const swap = animation?.swap ?? [];
  const [first, second] = names(job);
  return (
    <fieldset aria-label="Animation">
      <label class="heading">
        <input
          type="checkbox"
          checked={Boolean(animation)}
          onChange={({ currentTarget }) =>
            setJob({ ...job, animation: currentTarget.checked ? {} : undefined })
          }
        />
        Run the launches again for each frame
      </label>
      {animation && (
        <>
          {feed('time', 1, 'seconds for a float, the frame for an integer')}
          {feed('pointer', 2, 'a float2 from 0 to 1 across the picture')}
          {swap.map((pair, index) => (
            <Row key={index} name="swap">
              {pair.map((name, side) => (
                <Select
                  key={side}
                  label={`${side ? 'Second' : 'First'} of swap ${index + 1}`}
                  value={name}
                  options={names(job)}
                  onChoice={(chosen) =>
                    change({ swap: swap.with(index, pair.with(side, chosen) as typeof pair) })
                  }
                />
              ))}
              <RemoveButton
                what={`swap ${index + 1}`}
                onClick={() => change({ swap: swap.toSpliced(index, 1) })}
              />
            </Row>
          ))}
          {first !== undefined && second !== undefined && (
            <button type="button" onClick={() => change({ swap: [...swap, [first, second]] })}>
              Swap two buffers after each frame
            </button>
          )}
        </>
      )}
    </fieldset>
  );
}
