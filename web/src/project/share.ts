import { projectAsShown } from '../job/state.js';
import { messageOf, tell, warn } from '../notice.js';
import { toFragment } from './link.js';

export async function share(): Promise<void> {
  try {
    history.replaceState(null, '', await toFragment(projectAsShown()));
  } catch (error) {
    return warn(messageOf(error));
  }
  try {
    await navigator.clipboard.writeText(location.href);
    tell('The link is copied. It holds the source, the flags and the job.');
  } catch {
    tell('The link is in the address bar. It holds the source, the flags and the job.');
  }
}
