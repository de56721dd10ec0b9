import { useState } from 'preact/hooks';
import { Code } from '../code/code.js';
import { output } from '../compile/compiler.js';
import { Empty } from '../ui/controls.js';
import { Pane } from '../ui/pane.js';
import { AnimationForm } from './form/animation.js';
import { DataForm } from './form/data.js';
import { LaunchesForm } from './form/launches.js';
import { job, jobNotes, jobProblem, setText, text } from './state.js';

const forms = { Launches: LaunchesForm, Data: DataForm, Animation: AnimationForm };
const tabs = ['Launches', 'Data', 'Animation', 'JSON'] as const;

export function JobPane() {
  const [tab, setTab] = useState<(typeof tabs)[number]>('Launches');
  const footer = (
    <>
      {jobNotes.value.map((note) => (
        <p key={note} class="status warning">
          {note}
        </p>
      ))}
      {jobProblem.value && (
        <p class="status failure" role="alert">
          {jobProblem.value}
        </p>
      )}
    </>
  );
  return (
    <Pane label="Job" tabs={tabs} tab={tab} onTab={setTab} footer={footer}>
      {tab === 'JSON' ? (
        <Code label="The job's JSON" text={text.value} language="json" onText={setText} />
      ) : (
        <Form tab={tab} />
      )}
    </Pane>
  );
}

function Form({ tab }: { tab: keyof typeof forms }) {
  const Chosen = forms[tab];
  if (jobProblem.value) return <Empty>The form comes back when the JSON is right.</Empty>;
  if (!output.value?.webgpu) return <Empty>The form is made from the kernels, once they compile.</Empty>;
  return (
    <div class="scroller form">
      <Chosen job={job.value ?? { launches: [] }} built={output.value} />
    </div>
  );
}
