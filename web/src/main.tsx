import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/header.css';
import './styles/layout.css';
import './styles/overlays.css';
import './styles/code.css';
import './styles/job.css';
import './styles/views.css';
import { render } from 'preact';
import { App } from './app.js';
import { compileOnChange } from './compile/compiler.js';
import { attempt } from './notice.js';
import { openFiles } from './project/files.js';
import { followDraft, openLink, restore } from './project/state.js';
import { runAsked, runOnChange } from './run/runner.js';

await restore();
compileOnChange();
followDraft();
runOnChange();
render(<App />, document.body);

addEventListener('hashchange', openLink);

// These listen first, so that an editor neither takes the keys nor pastes the dropped file.
const first = { capture: true };
addEventListener(
  'keydown',
  (event) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    runAsked({ check: event.shiftKey });
  },
  first,
);
addEventListener(
  'dragover',
  (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
);
addEventListener(
  'drop',
  (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    const files = [...event.dataTransfer.files];
    attempt(() => openFiles(files));
  },
  first,
);
