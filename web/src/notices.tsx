import { useState } from 'preact/hooks';
import { attempt, dismiss, notice } from './notice.js';
import { unstored } from './project/drafts.js';

/** Messages over the page, which show wherever it is scrolled to. */
export function Notices() {
  const { kind, text, offer } = notice.value ?? {};
  const accept = () => {
    dismiss();
    attempt(() => offer?.action());
  };
  return (
    <div class="notices" role="status">
      {unstored.value.length > 0 && <StorageFull />}
      {text && (
        <p class={`notice ${kind}`}>
          <span>{text}</span>
          {offer && (
            <button type="button" onClick={accept}>
              {offer.label}
            </button>
          )}
          <button type="button" onClick={dismiss}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}

/** It comes back the next time that storage fails, after it has worked. */
function StorageFull() {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <p class="notice trouble">
      <span>
        The browser's storage is full or switched off, so your changes last only until the page is closed.
        Delete other drafts, or download the project.
      </span>
      <button type="button" onClick={() => setDismissed(true)}>
        Dismiss
      </button>
    </p>
  );
}
