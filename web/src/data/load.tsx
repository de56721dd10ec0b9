// What happens when a file is chosen for a buffer or an image.

import type { JobBuffer, JobImage } from 'kernport/webgpu';
import { toBase64 } from '../bytes.js';
import { output } from '../compile/compiler.js';
import type { ElementType } from '../job/element-type.js';
import { lengthOf, own, type PlaygroundJob, scalarSize } from '../job/job.js';
import { isFloat, quoted } from '../job/numbers.js';
import { chosenView, job, setJobWithUndo } from '../job/state.js';
import { columnsOf } from '../job/structs/layout.js';
import { elementType } from '../job/types.js';
import { messageOf, warn } from '../notice.js';
import { bytesOfFile } from '../project/files.js';
import { ask, askChoice } from '../ui/dialog.js';
import { count } from '../ui/units.js';
import { channelsOf, withPicture, withValues } from './contents.js';
import { packStructs } from './pack.js';
import { type Layout, layouts, type Pixels, readPicture } from './picture.js';
import { linesOfJson } from './table.js';
import { type Loaded, TableDialog } from './table-dialog.js';

export async function loadFile(name: string, file: File): Promise<void> {
  try {
    const bytes = await bytesOfFile(file);
    if (own(currentJob().images, name)) await loadImage(name, file);
    else if (file.type.startsWith('image/')) await loadPicture(name, file);
    else if (/\.(xlsx?|ods|numbers|npy|npz|zip|gz)$/i.test(file.name)) {
      throw new Error('This format is not read. Save the numbers as CSV, or as raw bytes.');
    } else if (/\.(csv|tsv|txt|json)$/i.test(file.name) || isText(bytes)) {
      const text = new TextDecoder().decode(bytes);
      await loadTable(name, /\.json$/i.test(file.name) ? linesOfJson(text) : text, file.name);
    } else loadBytes(name, bytes, file.name);
  } catch (error) {
    warn(`${file.name} was not loaded, and ${quoted(name)} is as it was. ${messageOf(error)}`);
  }
}

/** Shows how the text was understood, and loads it once the user agrees. `source` says where it is from. */
export async function loadTable(name: string, text: string, source: string): Promise<void> {
  const struct = elementOf(name)?.struct;
  const type = struct ? columnsOf(struct) : bufferNamed(name).type;
  const loaded = await ask<Loaded>(`Load ${source} into ${quoted(name)}`, (answer) => (
    <TableDialog text={text} name={name} type={type} onLoad={answer} />
  ));
  if (!loaded) return;
  const { values, columns } =
    !struct && lanesOf(name) === 3 && loaded.columns === 3 ? padded(loaded) : loaded;
  const { job, news } = struct
    ? withValues(currentJob(), name, { base64: toBase64(packStructs(struct, values)) })
    : withValues(currentJob(), name, { data: values }, columns);
  setJobWithUndo(job, `${quoted(name)} has ${count(loaded.values.length)} values from ${source}. ${news}`);
}

function loadBytes(name: string, bytes: Uint8Array, source: string): void {
  const { job, news } = withValues(currentJob(), name, { base64: toBase64(bytes) });
  const buffer = own(job.buffers, name) as JobBuffer;
  setJobWithUndo(
    job,
    `${quoted(name)} has the bytes of ${source}, as ${count(lengthOf(buffer))} ${buffer.type} values. ${news}`,
  );
}

async function loadPicture(name: string, file: File): Promise<void> {
  const { type, dims } = bufferNamed(name);
  const layout = await chooseLayout(name);
  if (!layout) return;
  const pixels = await readPicture(file, type, layout);
  const shape = dims && { dims: pixels.size, vector: layouts[layout].channels };
  // Nothing but the user's choice tells packed colours from numbers.
  if (layout === 'packed') chosenView.value = { ...chosenView.value, pixels: 'rgba8' };
  const range = layout === 'packed' ? '' : `, from 0 to ${isFloat(type) ? 1 : 255}`;
  putPicture(name, { type, ...shape, base64: toBase64(pixels.values) }, pixels, `${layout} ${type}${range}`);
}

async function loadImage(name: string, file: File): Promise<void> {
  const { kind, channelType: before } = own(currentJob().images, name) as JobImage;
  if (kind !== '2d') throw new Error(`A picture has two dimensions, and this image is ${kind}.`);
  const pixels = await readPicture(file, 'u8', 'rgba');
  const channelType = before.includes('SIGNED') ? 'UNSIGNED_INT8' : 'UNORM_INT8';
  const base64 = toBase64(pixels.values);
  putPicture(name, { kind, size: pixels.size, order: 'RGBA', channelType, base64 }, pixels, channelType);
}

function putPicture(name: string, picture: JobBuffer | JobImage, { size, isScaled }: Pixels, format: string) {
  const { job, news } = withPicture(currentJob(), name, picture, size);
  const scaled = isScaled ? ', scaled to fit in a draft,' : '';
  setJobWithUndo(
    job,
    `${quoted(name)} has the picture${scaled} at ${size.join('×')} pixels, as ${format}. ${news}`,
  );
}

/** A pointer to single values does not say how pixels lie in them, so the user does. */
async function chooseLayout(name: string): Promise<Layout | undefined> {
  const { type, dims } = bufferNamed(name);
  const channels = channelsOf(currentJob(), name, lanesOf(name));
  if (elementOf(name)?.isMixed) throw new Error('A pixel cannot fill a struct with fields of several types.');
  if (channels === 4) return 'rgba';
  if (lanesOf(name) > 1) throw new Error(`A pixel cannot fill an element of ${lanesOf(name)} lanes.`);
  const offered: Layout[] = ['grey'];
  if (!isFloat(type) && scalarSize(type) === 4) offered.push('packed');
  if (!dims) offered.push('rgb', 'rgba');
  const options = offered.map((layout) => [layout, layouts[layout].label] as const);
  return askChoice(`How does ${quoted(name)} hold a picture?`, options);
}

/** A vector of three takes the room of four. */
function padded({ values }: Loaded): Loaded {
  return { values: values.flatMap((value, index) => (index % 3 === 2 ? [value, 0] : value)), columns: 4 };
}

/** Numbers in a file of any name are text, if all of it is printable. An empty file is refused as text. */
function isText(bytes: Uint8Array): boolean {
  return bytes.every((byte) => (byte >= 32 && byte < 127) || [9, 10, 13].includes(byte));
}

/** The job may have changed while a file was read. */
function currentJob(): PlaygroundJob {
  if (!job.value) throw new Error('The job has an error.');
  return job.value;
}

function bufferNamed(name: string): JobBuffer {
  return own(currentJob().buffers, name) as JobBuffer;
}

function elementOf(name: string): ElementType | undefined {
  return output.value && elementType(currentJob(), output.value, name);
}

function lanesOf(name: string): number {
  return elementOf(name)?.lanes ?? 1;
}
