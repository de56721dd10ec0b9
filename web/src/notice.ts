import { signal } from '@preact/signals';

/** The one message under the header. */
export const notice = signal<{ kind: 'news' | 'trouble'; text: string }>();

export function tell(text: string): void {
  notice.value = { kind: 'news', text };
}

export function warn(text: string): void {
  notice.value = { kind: 'trouble', text };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
