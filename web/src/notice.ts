import { signal } from '@preact/signals';

export interface Offer {
  label: string;
  action: () => void;
}

/** The one message over the page. The next edit or run takes it away, and news also leaves by itself. */
export const notice = signal<{ kind: 'news' | 'trouble'; text: string; offer?: Offer }>();

const readingTime = 10_000;
let timer: ReturnType<typeof setTimeout> | undefined;

/** News with an offer, such as Undo, waits for the user. */
export function tell(text: string, offer?: Offer): void {
  dismiss();
  notice.value = { kind: 'news', text, offer };
  if (!offer) timer = setTimeout(dismiss, readingTime);
}

export function warn(text: string): void {
  dismiss();
  notice.value = { kind: 'trouble', text };
}

export function dismiss(): void {
  clearTimeout(timer);
  notice.value = undefined;
}

/** For a control that has no place of its own to say why its action failed. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    warn(messageOf(error));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
