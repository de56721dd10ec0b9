import { useState } from 'preact/hooks';
import { Code } from '../code/code.js';
import { output } from '../compile/compiler.js';
import { Empty } from '../ui/controls.js';
import { Pane } from '../ui/pane.js';
import { AnimationForm } from './form/animation.js';
import { DataForm } from './form/data.js';
import { LaunchesForm } from './form/launches.js';
import { EntryChoice, ProgramForm, StandardInput } from './form/program.js';
import { isWholeProgram, job, jobNotes, jobProblem, runsMain, setText, text } from './state.js';

const forms = { Launches: LaunchesForm, Data: DataForm, Animation: AnimationForm };
const launchTabs = ['Launches', 'Data', 'Animation', 'JSON'] as const;
const programTabs = ['Program', 'Input', 'JSON'] as const;
type Tab = (typeof launchTabs | typeof programTabs)[number];

export function JobPane() {
  const [wanted, setTab] = useState<Tab>('Launches');
  const tabs: readonly Tab[] = runsMain.value ? programTabs : launchTabs;
  const tab = tabs.includes(wanted) ? wanted : (tabs[0] as Tab);
  const tools = isWholeProgram.value && job.value && <EntryChoice job={job.value} />;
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
    <Pane label="Job" tabs={tabs} tab={tab} onTab={setTab} tools={tools} footer={footer}>
      {tab === 'JSON' ? (
        <Code label="The job's JSON" text={text.value} language="json" onText={setText} />
      ) : (
        <Form tab={tab} />
      )}
    </Pane>
  );
}

function Form({ tab }: { tab: Exclude<Tab, 'JSON'> }) {
  if (jobProblem.value) return <Empty>The form comes back when the JSON is right.</Empty>;
  const shown = job.value ?? { launches: [] };
  if (tab === 'Program') return <ProgramForm job={shown} />;
  if (tab === 'Input') return <StandardInput job={shown} />;
  const Chosen = forms[tab];
  if (!output.value?.module) return <Empty>The form is made from the kernels, once they compile.</Empty>;
  return (
    <div class="scroller form">
      <Chosen job={shown} built={output.value} />
    </div>
  );
}
