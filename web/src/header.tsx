import examples from 'virtual:examples';
import mark from './mark.svg';
import { notice } from './notice.js';
import { downloads } from './project/download.js';
import { drafts } from './project/drafts.js';
import { openFiles } from './project/files.js';
import { share } from './project/share.js';
import { deleteCurrentDraft, example, openBlank, openPlace, place, project } from './project/state.js';
import { run } from './run/runner.js';
import { FileButton, Menu } from './ui/controls.js';

export function Header() {
  return (
    <header>
      <div class="top">
        <h1>
          <img src={mark} alt="" width="20" height="20" />
          Kernport
        </h1>
        <Picker />
        <p class="about">{example.value?.about}</p>
        <div class="actions">
          {place.value.startsWith('draft:') && (
            <button type="button" onClick={() => confirm('Delete this draft?') && deleteCurrentDraft()}>
              Delete
            </button>
          )}
          <button type="button" onClick={openBlank}>
            New
          </button>
          <FileButton label="Open" multiple onFiles={openFiles} />
          <button type="button" onClick={share}>
            Share
          </button>
          <Menu label="Download" items={downloads()} />
          <button type="button" class="primary" title="Ctrl or Cmd + Enter" onClick={() => run()}>
            Run
          </button>
        </div>
      </div>
      <div role="status">
        {notice.value && (
          <p class={`notice ${notice.value.kind}`}>
            <span>{notice.value.text}</span>
            <button type="button" onClick={() => (notice.value = undefined)}>
              Dismiss
            </button>
          </p>
        )}
      </div>
    </header>
  );
}

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function Picker() {
  return (
    <select
      class="picker"
      aria-label="Example or draft"
      value={place.value}
      onChange={(event) => openPlace(event.currentTarget.value)}
    >
      {place.value === 'unsaved' && <option value="unsaved">{project.value.files[0].name}</option>}
      <optgroup label="Examples">
        {examples.map(({ id, title }) => (
          <option key={id} value={`example:${id}`}>
            {title}
          </option>
        ))}
      </optgroup>
      {drafts.value.length > 0 && (
        <optgroup label="Your drafts">
          {drafts.value.map(({ id, project, saved }) => (
            <option key={id} value={`draft:${id}`}>
              {project.files[0].name}, {dates.format(saved)}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}
