import examples from 'virtual:examples';
import { batch, computed, signal } from '@preact/signals';
import { dismiss, messageOf, notice, tell, warn } from '../notice.js';
import {
  type Draft,
  deleteDraft,
  drafts,
  followOtherTabs,
  lastPlace,
  rememberPlace,
  restoreDraft,
  saveDraft,
} from './drafts.js';
import { fromFragment } from './link.js';
import type { Project } from './project.js';

const blankSource = `// Paste a kernel here, or drop a .cl, .cu, .rs, .ll or .bc file on the page.
kernel void square(global const float *x, global float *y) {
  size_t i = get_global_id(0);
  y[i] = x[i] * x[i];
}
`;
const blank: Project = { files: [{ name: 'kernel.cl', text: blankSource }], flags: '', options: '', job: '' };

export const project = signal(blank);
/** Where the project comes from: `example:ID`, `draft:ID`, or `unsaved` for a link or a blank page. */
export const place = signal('unsaved');
/** Changes with each project that is opened. Only our own examples run without being asked. */
export const opening = signal({ count: 0, runs: false });
export const example = computed(() => examples.find(({ id }) => place.value === `example:${id}`));
export const draft = computed(() => drafts.value.find(({ id }) => place.value === `draft:${id}`));

/** Opens the link in the address bar, or else what was open last. */
export async function restore(): Promise<void> {
  if (await openLink()) return;
  const trouble = notice.value;
  if (!openPlace(lastPlace() ?? '')) openPlace(`example:${examples[0]?.id}`);
  notice.value = trouble;
}

export async function openLink(): Promise<boolean> {
  if (location.hash === '') return false;
  try {
    open(await fromFragment(location.hash), 'unsaved');
    tell('This came from a link. It runs when you press Run.');
    return true;
  } catch (error) {
    warn(messageOf(error));
    return false;
  }
}

/** Opens an example or a draft. `deleted:ID` brings a draft back first. */
export function openPlace(wanted: string): boolean {
  const [, deletedId] = /^deleted:(.*)/s.exec(wanted) ?? [];
  if (deletedId !== undefined) {
    restoreDraft(deletedId);
    return openPlace(`draft:${deletedId}`);
  }
  const found =
    examples.find(({ id }) => wanted === `example:${id}`) ??
    drafts.value.find(({ id }) => wanted === `draft:${id}`);
  if (!found) return false;
  open(found.project, wanted);
  settle();
  return true;
}

export function openBlank(): void {
  open(blank, 'unsaved');
  settle();
}

export function openAsDraft(opened: Project): void {
  open(opened, 'unsaved');
  edit({});
}

export function deleteCurrentDraft(): void {
  const { id } = draft.value as Draft;
  deleteDraft(id);
  openPlace(drafts.value[0] ? `draft:${drafts.value[0].id}` : `example:${examples[0]?.id}`);
  tell('The draft is deleted.', { label: 'Undo', action: () => openPlace(`deleted:${id}`) });
}

export function renameCurrentDraft(title: string): void {
  save({ project: project.value, title: title || undefined });
}

/** Changes the project and saves it. The first change of an example or a link starts a new draft. */
export function edit(changes: Partial<Project>): void {
  batch(() => {
    dismiss();
    project.value = { ...project.value, ...changes };
    save({ project: project.value });
  });
}

/** Shows what another tab does to the draft that is open here. */
export function followDraft(): void {
  followOtherTabs((id, theirs) => {
    if (place.value !== `draft:${id}`) return;
    if (theirs) {
      // The same files need no new compile.
      const { files } = project.value;
      const isSame = JSON.stringify(files) === JSON.stringify(theirs.project.files);
      project.value = isSame ? { ...theirs.project, files } : theirs.project;
      return;
    }
    place.value = 'unsaved';
    tell('Another tab deleted this draft.', { label: 'Undo', action: () => openPlace(`deleted:${id}`) });
  });
}

function save(changes: Pick<Draft, 'project' | 'title'>): void {
  place.value = `draft:${saveDraft(draft.value?.id, changes)}`;
  settle();
}

function open(opened: Project, from: string): void {
  batch(() => {
    project.value = opened;
    place.value = from;
    opening.value = { count: opening.value.count + 1, runs: from.startsWith('example:') };
    dismiss();
  });
}

/** Makes a reload come back here, and not to a link that no longer matches. */
function settle(): void {
  if (place.value !== 'unsaved') rememberPlace(place.value);
  if (location.hash !== '') history.replaceState(null, '', location.pathname + location.search);
}
