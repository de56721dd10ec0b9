import { SourcePane } from './code/source-pane.js';
import { Header } from './header.js';
import { InspectPane } from './inspect/pane.js';
import { JobPane } from './job/pane.js';
import { runsMain } from './job/state.js';
import { Notices } from './notices.js';
import { opening } from './project/state.js';
import { ConsolePane } from './result/console.js';
import { ResultPane } from './result/pane.js';
import { Dialog } from './ui/dialog.js';
import { Split } from './ui/split.js';

export function App() {
  // A new key gives each project fresh editors, so that undo cannot reach into the one before.
  const key = opening.value.count;
  return (
    <>
      <Header />
      <main>
        <Split direction="row" share={56} label="Width of the code">
          <Split direction="column" share={55} label="Height of the source">
            <SourcePane key={key} />
            <InspectPane />
          </Split>
          <Split direction="column" share={55} label="Height of the result">
            {runsMain.value ? <ConsolePane key={key} /> : <ResultPane key={key} />}
            <JobPane key={key} />
          </Split>
        </Split>
      </main>
      <Notices />
      <Dialog />
    </>
  );
}
