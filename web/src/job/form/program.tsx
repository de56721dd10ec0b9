import { Code } from '../../code/code.js';
import { joinFlags, splitFlags } from '../../project/project.js';
import { Select } from '../../ui/controls.js';
import { Field } from '../../ui/field.js';
import type { PlaygroundJob, ProgramInput } from '../job.js';
import { runsMain, setJob } from '../state.js';
import { Row } from './parts.js';

function inputOf({ program }: PlaygroundJob): ProgramInput {
  return program || {};
}

/** What a whole program is started with. */
export function ProgramForm({ job }: { job: PlaygroundJob }) {
  const input = inputOf(job);
  return (
    <div class="scroller form">
      <fieldset aria-label="Program">
        <Row name="arguments">
          <Field
            label="Arguments of the program"
            class="wide"
            value={joinFlags(input.args ?? [])}
            onText={(text) => setJob({ ...job, program: { ...input, args: splitFlags(text) } })}
          />
        </Row>
        <small>The program can read the project's files. Those that it writes are under Download.</small>
      </fieldset>
    </div>
  );
}

export function StandardInput({ job }: { job: PlaygroundJob }) {
  const input = inputOf(job);
  return (
    <Code
      label="Standard input"
      text={input.stdin ?? ''}
      language="text"
      onText={(stdin) => setJob({ ...job, program: { ...input, stdin } })}
    />
  );
}

/** A program's kernels can also be tried alone. */
export function EntryChoice({ job }: { job: PlaygroundJob }) {
  return (
    <Select
      label="What runs"
      value={runsMain.value ? 'main' : 'launches'}
      options={[
        ['main', 'Run main()'],
        ['launches', 'Run launches'],
      ]}
      onChoice={(choice) => setJob({ ...job, program: choice === 'main' ? undefined : false })}
    />
  );
}
