import { signal } from '@preact/signals';
import { checkProject, type Project } from './project.js';

export interface Draft {
  id: string;
  project: Project;
  /** When, in milliseconds since 1970. */
  saved: number;
}

const prefix = 'kernport:draft:';

/** Newest first. One that storage had no room for is here too, until the page is closed. */
export const drafts = signal(storedDrafts());

/** Says whether storage took the draft. A draft that another tab has changed is left alone for a new one. */
export function saveDraft(id: string | undefined, project: Project): { id: string; stored: boolean } {
  const known = drafts.value.find((draft) => draft.id === id);
  const isOurs = known && (readDraft(prefix + id)?.saved ?? 0) <= known.saved;
  const draft = { id: isOurs ? known.id : Math.random().toString(36).slice(2), project, saved: Date.now() };
  drafts.value = [draft, ...drafts.value.filter((other) => other.id !== draft.id)];
  const stored = attempt(() => {
    localStorage.setItem(prefix + draft.id, JSON.stringify(draft));
    return true;
  });
  return { id: draft.id, stored: stored ?? false };
}

export function deleteDraft(id: string): void {
  drafts.value = drafts.value.filter((draft) => draft.id !== id);
  attempt(() => localStorage.removeItem(prefix + id));
}

/** What this tab, or else any tab, had open last. */
export function lastPlace(): string | undefined {
  return attempt(() => sessionStorage.getItem(placeKey) ?? localStorage.getItem(placeKey)) ?? undefined;
}

export function rememberPlace(place: string): void {
  attempt(() => sessionStorage.setItem(placeKey, place));
  attempt(() => localStorage.setItem(placeKey, place));
}

const placeKey = 'kernport:place';

function storedDrafts(): Draft[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .flatMap((key) => (key.startsWith(prefix) && readDraft(key)) || [])
    .sort((a, b) => b.saved - a.saved);
}

function readDraft(key: string): Draft | undefined {
  return parseDraft(key.slice(prefix.length), attempt(() => localStorage.getItem(key)) ?? '');
}

/** There is none for text that is damaged. */
export function parseDraft(id: string, text: string): Draft | undefined {
  return attempt(() => {
    const { project, saved } = JSON.parse(text);
    return { id, project: checkProject(project), saved: new Date(saved).getTime() || 0 };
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
