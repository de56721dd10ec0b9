// The site's build does clang's work for the examples, so that they need no download.

import { fromBase64, toBase64 } from '../bytes.js';
import type { Prepared } from './messages.js';

export function preparedText(prepared: Prepared): string {
  return JSON.stringify(prepared, (_, value) =>
    value instanceof Uint8Array ? { base64: toBase64(value) } : value,
  );
}

export function parsePrepared(text: string): Prepared {
  return JSON.parse(text, (_, value) => (value?.base64 === undefined ? value : fromBase64(value.base64)));
}
