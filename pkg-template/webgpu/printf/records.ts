import type { PrintfString } from '../../index.js';
import { maxPrinted, tooMuchText } from '../printed.js';
import { charCodes } from '../scalars.js';
import { format } from './format.js';

/** Turns a kernel's `printf` buffer into its text. `PrintfString` describes the buffer. */
export function readPrintf(
  kernel: string,
  buffer: Uint8Array,
  strings: readonly PrintfString[],
): { stdout: string; warnings: string[] } {
  const view = new DataView(buffer.buffer, buffer.byteOffset, buffer.byteLength);
  const byId = new Map(strings.map((string) => [string.id, { ...string, text: toBytes(string.text) }]));
  const asked = 4 + 4 * view.getUint32(0, true);
  const end = Math.min(asked, buffer.length);
  const stringOf = (id: number) => byId.get(id)?.text;

  let text = '';
  let position = 4;
  while (position + 4 <= end && text.length <= maxPrinted) {
    const string = byId.get(view.getUint32(position, true));
    if (!string) throw new Error(`Kernel \`${kernel}\` left a damaged printf record at byte ${position}.`);
    if (string.argumentSizes.reduce((sum, size) => sum + size, position + 4) > end) break;
    position += 4;
    const args = string.argumentSizes.map((size) => {
      position += size;
      return new DataView(view.buffer, view.byteOffset + position - size, size);
    });
    text += format(string.text, args, stringOf, maxPrinted - text.length);
  }

  const warnings: string[] = [];
  if (text.length > maxPrinted) {
    warnings.push(tooMuchText(`Kernel \`${kernel}\``));
  } else if (asked > buffer.length) {
    warnings.push(
      `Kernel \`${kernel}\` printed ${asked} bytes of records, but the printf buffer holds ${buffer.length}: ` +
        'the rest is lost. Raise `printfBufferSize` to keep it.',
    );
  }
  return { stdout: fromBytes(text.slice(0, maxPrinted)), warnings };
}

// C counts widths in bytes, and `%c` prints one, so formatting works on strings of UTF-8 bytes.
function toBytes(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');
}

function fromBytes(text: string): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(charCodes(text));
}
