import examples from 'virtual:examples';
import mark from './mark.svg';
import { attempt } from './notice.js';
import { downloads } from './project/download.js';
import { type Draft, deleted, drafts } from './project/drafts.js';
import { openFiles } from './project/files.js';
import { projectName } from './project/naming.js';
import { share } from './project/share.js';
import {
  deleteCurrentDraft,
  draft,
  example,
  openBlank,
  openPlace,
  place,
  project,
  renameCurrentDraft,
} from './project/state.js';
import { deviceInUse } from './run/device.js';
import { chooseDevice, runAsked } from './run/runner.js';
import { FileButton, Menu, Select } from './ui/controls.js';
import { askName } from './ui/dialog.js';

const devices = [
  ['gpu', 'GPU'],
  ['cpu', 'CPU'],
] as const;

export function Header() {
  return (
    <header class="top">
      <h1>
        <img src={mark} alt="" width="20" height="20" />
        Kernport
      </h1>
      <p class="tagline">
        Compiles OpenCL, CUDA and RenderScript to SPIR-V and WGSL, and runs them. Paste your own.{' '}
        <a href="manual/playground.html">Manual</a>
      </p>
      <div class="actions">
        <button type="button" onClick={openBlank}>
          New
        </button>
        <FileButton label="Open" multiple onFiles={(files) => attempt(() => openFiles(files))} />
        <button type="button" onClick={share}>
          Share
        </button>
        <Downloads />
      </div>
      <div class="running">
        <Select label="Device" value={deviceInUse.value} options={devices} onChoice={chooseDevice} />
        <button
          type="button"
          title="Looks for races, overruns and other bugs. Ctrl or Cmd + Shift + Enter"
          onClick={() => runAsked({ check: true })}
        >
          Check
        </button>
        <button type="button" class="primary" title="Ctrl or Cmd + Enter" onClick={() => runAsked()}>
          Run
        </button>
      </div>
      <div class="opened">
        <Picker />
        {example.value && <p>{example.value.about}</p>}
        {draft.value && <DraftActions draft={draft.value} />}
      </div>
    </header>
  );
}

/** A part of its own, since it changes with each frame of an animation. */
function Downloads() {
  return <Menu label="Download" {...downloads()} />;
}

function DraftActions({ draft }: { draft: Draft }) {
  return (
    <div class="actions">
      <button type="button" onClick={() => askName('Rename the draft', titleOf(draft), renameCurrentDraft)}>
        Rename
      </button>
      <button type="button" onClick={deleteCurrentDraft}>
        Delete
      </button>
    </div>
  );
}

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
      <DraftOptions label="Your drafts" kind="draft" list={drafts.value} />
      <DraftOptions label="Deleted: choose one to bring it back" kind="deleted" list={deleted.value} />
    </select>
  );
}

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function DraftOptions({ label, kind, list }: { label: string; kind: string; list: readonly Draft[] }) {
  if (list.length === 0) return null;
  return (
    <optgroup label={label}>
      {list.map((draft) => (
        <option key={draft.id} value={`${kind}:${draft.id}`}>
          {titleOf(draft)}, {dates.format(draft.saved)}
        </option>
      ))}
    </optgroup>
  );
}

function titleOf({ title, project }: Draft): string {
  return title ?? projectName(project);
}
