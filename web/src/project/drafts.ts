import { signal } from '@preact/signals';
import { checkProject, type Project } from './project.js';

export interface Draft {
  id: string;
  project: Project;
  /** When, in milliseconds since 1970. */
  saved: number;
  /** The name that the user gave it. */
  title?: string;
}

const prefix = 'kernport:draft:';

/** Newest first. */
export const drafts = signal(storedDrafts());
/** The ids of those that storage had no room for. They last until the page is closed. */
export const unstored = signal<readonly string[]>([]);
/** They can be brought back until the page is closed. */
export const deleted = signal<readonly Draft[]>([]);

/** Returns the draft's id. One that another tab has changed unheard is left alone, for a new one. */
export function saveDraft(id: string | undefined, changes: Pick<Draft, 'project' | 'title'>): string {
  const known = drafts.value.find((draft) => draft.id === id);
  const isOurs = known && (readDraft(prefix + id)?.saved ?? 0) <= known.saved;
  const draft = {
    title: known?.title,
    ...changes,
    id: isOurs ? known.id : Math.random().toString(36).slice(2),
    saved: Date.now(),
  };
  store(draft);
  return draft.id;
}

export function deleteDraft(id: string): void {
  const versions = [drafts.value.find((draft) => draft.id === id), readDraft(prefix + id)];
  const [newest] = newestFirst(versions.filter((draft) => draft !== undefined));
  attempt(() => localStorage.removeItem(prefix + id));
  forget(id, newest);
  // There may be room now.
  for (const draft of drafts.value.filter(({ id }) => unstored.value.includes(id))) store(draft);
}

export function restoreDraft(id: string): void {
  const draft = deleted.value.find((draft) => draft.id === id);
  if (draft) store(draft);
}

/** Keeps the list in step with other tabs. `onChange` hears of each draft that one saved or deleted. */
export function followOtherTabs(onChange: (id: string, draft: Draft | undefined) => void): void {
  addEventListener('storage', ({ key }) => {
    if (!key?.startsWith(prefix)) return;
    const id = key.slice(prefix.length);
    const known = drafts.value.find((draft) => draft.id === id);
    // What is stored now counts, since this tab may have written after the event was sent.
    const draft = readDraft(key);
    if (draft && known && draft.saved < known.saved) return;
    if (draft) list(draft);
    else forget(id, known);
    onChange(id, draft);
  });
}

function store(draft: Draft): void {
  list(draft);
  const isStored = attempt(() => {
    localStorage.setItem(prefix + draft.id, JSON.stringify(draft));
    return true;
  });
  if (!isStored) unstored.value = [...unstored.value, draft.id];
}

function list(draft: Draft): void {
  const others = (all: readonly Draft[]) => all.filter(({ id }) => id !== draft.id);
  drafts.value = newestFirst([draft, ...others(drafts.value)]);
  deleted.value = others(deleted.value);
  unstored.value = unstored.value.filter((id) => id !== draft.id);
}

function forget(id: string, last: Draft | undefined): void {
  drafts.value = drafts.value.filter((draft) => draft.id !== id);
  unstored.value = unstored.value.filter((other) => other !== id);
  if (last) deleted.value = [last, ...deleted.value];
}

function newestFirst(all: readonly Draft[]): Draft[] {
  return all.toSorted((a, b) => b.saved - a.saved);
}

/** What this tab, or else any tab, had open last. */
export function lastPlace(): string | undefined {
  return attempt(() => sessionStorage.getItem(placeKey) ?? localStorage.getItem(placeKey)) ?? undefined;
}

export function rememberPlace(place: string): void {
  attempt(() => sessionStorage.setItem(placeKey, place));
  attempt(() => localStorage.setItem(placeKey, place));
}

export function lastDevice(): string | undefined {
  return attempt(() => localStorage.getItem(deviceKey)) ?? undefined;
}

export function rememberDevice(device: string): void {
  attempt(() => localStorage.setItem(deviceKey, device));
}

const placeKey = 'kernport:place';
const deviceKey = 'kernport:device';

function storedDrafts(): Draft[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return newestFirst(keys.flatMap((key) => (key.startsWith(prefix) && readDraft(key)) || []));
}

function readDraft(key: string): Draft | undefined {
  return parseDraft(key.slice(prefix.length), attempt(() => localStorage.getItem(key)) ?? '');
}

/** There is none for text that is damaged. */
export function parseDraft(id: string, text: string): Draft | undefined {
  return attempt(() => {
    const { project, saved, title } = JSON.parse(text);
    const draft = { id, project: checkProject(project), saved: new Date(saved).getTime() || 0 };
    return typeof title === 'string' ? { ...draft, title } : draft;
  });
}

/** Storage may be full, switched off, or hold anything. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
