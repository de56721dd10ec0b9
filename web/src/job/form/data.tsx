import type { ChannelOrder, ChannelType, JobBuffer, JobContents, JobFill, JobImage } from 'kernport/webgpu';
import { toBase64 } from '../../bytes.js';
import { tell } from '../../notice.js';
import { bytesOfFile } from '../../project/files.js';
import { scalarSize, scalarTypes } from '../../result/elements.js';
import { Empty, Field, FileButton, Select } from '../../ui/controls.js';
import { names, volume } from '../job.js';
import { withRoomFor } from '../resize.js';
import { job as currentJob, setJob } from '../state.js';
import { attempt, type FormProps, Named, parseNumber, parseNumbers, Row } from './parts.js';

/** What each buffer and image holds before the first launch. */
export function DataForm({ job }: FormProps) {
  if (names(job).length === 0) return <Empty>This job has no buffers or images.</Empty>;
  // The job may have changed while a file was read.
  const set =
    (field: 'buffers' | 'images', name: string) => (value: JobBuffer | JobImage, picture?: number[]) => {
      const now = currentJob.peek() ?? job;
      const sized = picture ? withRoomFor(now, name, picture) : now;
      setJob({ ...sized, [field]: { ...sized[field], [name]: value } });
    };
  return (
    <>
      {Object.entries(job.buffers ?? {}).map(([name, buffer]) => (
        <BufferForm key={name} name={name} buffer={buffer} onChange={set('buffers', name)} />
      ))}
      {Object.entries(job.images ?? {}).map(([name, image]) => (
        <ImageForm key={name} name={name} image={image} onChange={set('images', name)} />
      ))}
    </>
  );
}

const emptied = { data: undefined, base64: undefined, fill: undefined };

function BufferForm({
  name,
  buffer,
  onChange,
}: {
  name: string;
  buffer: JobBuffer;
  onChange: (buffer: JobBuffer, picture?: number[]) => void;
}) {
  const { type, dims, vector = 1, data, base64, fill } = buffer;
  const cells = dims && (vector === 3 ? 4 : vector) * volume(dims);
  const length =
    buffer.length ?? data?.length ?? cells ?? Math.floor(atob(base64 ?? '').length / scalarSize(type));
  const onContents = (kind: string) => {
    const side = Math.ceil(Math.sqrt(length / 4)) || 1;
    const chosen = { kind, ...(kind === 'picture' && !dims && { width: side }) } as JobFill;
    const contents =
      kind === 'typed'
        ? { data: [], length: undefined, dims: undefined }
        : kind === 'zeros'
          ? {}
          : { fill: chosen };
    attempt(() =>
      onChange({ ...buffer, ...emptied, length: length === cells ? undefined : length, ...contents }),
    );
  };
  const onFile = async (file: File) => {
    if (file.type.startsWith('image/')) {
      const { data, width, height } = await readPicture(file);
      const shape = dims ? { dims: [width, height], vector: 4 } : { length: data.length };
      return onChange({ type: 'u8', ...shape, base64: toBase64(data) }, [width, height]);
    }
    const bytes = await bytesOfFile(file);
    const isText = /\.(csv|tsv|txt|json)$/i.test(file.name);
    onChange(
      isText
        ? { type, data: parseNumbers(new TextDecoder().decode(bytes)) }
        : { type, base64: toBase64(bytes) },
    );
  };
  const retyped = (type: JobBuffer['type']) => ({
    ...buffer,
    type,
    length: base64 ? undefined : buffer.length,
  });
  return (
    <fieldset aria-label={`Buffer ${name}`}>
      <Row name={name} type="buffer">
        <Select
          label="Element type"
          value={type}
          options={scalarTypes}
          onChoice={(type) => attempt(() => onChange(retyped(type)))}
        />
        {data || base64 || dims ? (
          <small>{length.toLocaleString('en')} values</small>
        ) : (
          <Named name="length">
            <Field
              label="Length"
              value={String(length)}
              onText={(text) => onChange({ ...buffer, length: parseNumber(text) })}
            />
          </Named>
        )}
        <ContentsChoice contents={buffer} offersTyped onChoice={onContents} />
        <FileButton
          label="File"
          name={`File for ${name}`}
          onFiles={([file]) => file && attempt(() => onFile(file))}
        />
        {fill && <FillSettings fill={fill} onChange={(fill) => onChange({ ...buffer, fill })} />}
        {data && (
          <Field
            label="Values"
            class="wide"
            placeholder="Type or paste numbers"
            value={data.join(', ')}
            onText={(text) => onChange({ ...buffer, length: undefined, data: parseNumbers(text) })}
          />
        )}
      </Row>
    </fieldset>
  );
}

const orders: ChannelOrder[] = ['RGBA', 'BGRA', 'ARGB', 'R', 'RG', 'RA', 'A', 'INTENSITY', 'LUMINANCE'];
const channelTypes = [
  ...['UNORM', 'SNORM'].flatMap((family) => [8, 16].map((bits) => `${family}_INT${bits}`)),
  ...['UNSIGNED', 'SIGNED'].flatMap((family) => [8, 16, 32].map((bits) => `${family}_INT${bits}`)),
  'HALF_FLOAT',
  'FLOAT',
] as ChannelType[];

function ImageForm({
  name,
  image,
  onChange,
}: {
  name: string;
  image: JobImage;
  onChange: (image: JobImage, picture?: number[]) => void;
}) {
  const change = (changes: Partial<JobImage>) => attempt(() => onChange({ ...image, ...changes }));
  const onFile = async (file: File) => {
    const { data, width, height } = await readPicture(file);
    const channelType = image.channelType.includes('SIGNED') ? 'UNSIGNED_INT8' : 'UNORM_INT8';
    onChange({ kind: '2d', size: [width, height], order: 'RGBA', channelType, base64: toBase64(data) }, [
      width,
      height,
    ]);
  };
  return (
    <fieldset aria-label={`Image ${name}`}>
      <Row name={name} type={`${image.kind} image`}>
        <Field
          label="Size"
          value={image.size.join(', ')}
          onText={(text) => onChange({ ...image, size: parseNumbers(text) as number[] })}
        />
        <Select
          label="Channel order"
          value={image.order}
          options={orders}
          onChoice={(order) => change({ order })}
        />
        <Select
          label="Channel type"
          value={image.channelType}
          options={channelTypes}
          onChoice={(channelType) => change({ channelType })}
        />
        <ContentsChoice
          contents={image}
          onChoice={(kind) =>
            change({ ...emptied, fill: kind === 'zeros' ? undefined : ({ kind } as JobFill) })
          }
        />
        <FileButton
          label="File"
          name={`File for ${name}`}
          accept="image/*"
          onFiles={([file]) => file && attempt(() => onFile(file))}
        />
        {image.fill && image.fill.kind !== 'picture' && (
          <FillSettings fill={image.fill} onChange={(fill) => onChange({ ...image, fill })} />
        )}
      </Row>
    </fieldset>
  );
}

function ContentsChoice(props: {
  contents: JobContents;
  offersTyped?: boolean;
  onChoice: (kind: string) => void;
}) {
  const { data, base64, fill } = props.contents;
  const kind = fill?.kind ?? (data ? 'typed' : base64 ? 'file' : 'zeros');
  const options = new Set(['zeros', 'ramp', 'random', 'picture', props.offersTyped ? 'typed' : kind, kind]);
  return <Select label="Contents" value={kind} options={[...options]} onChoice={props.onChoice} />;
}

const fillSettings = {
  ramp: ['start', 'step'],
  random: ['seed', 'min', 'max'],
  picture: ['width', 'channels'],
};

function FillSettings({ fill, onChange }: { fill: JobFill; onChange: (fill: JobFill) => void }) {
  return (
    <span class="controls wide">
      {fillSettings[fill.kind].map((setting) => (
        <Named key={setting} name={setting}>
          <Field
            label={setting}
            class="short"
            placeholder="auto"
            value={String(Reflect.get(fill, setting) ?? '')}
            onText={(text) =>
              onChange({ ...fill, [setting]: text.trim() === '' ? undefined : parseNumber(text) })
            }
          />
        </Named>
      ))}
    </span>
  );
}

/** A draft has only a few megabytes of the browser's storage. */
const maxPictureSide = 640;

async function readPicture(file: File): Promise<ImageData> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, maxPictureSide / Math.max(bitmap.width, bitmap.height));
  const [width = 1, height = 1] = [bitmap.width, bitmap.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0, width, height);
  if (scale < 1) tell(`${file.name} was scaled to ${width}×${height} pixels.`);
  return context.getImageData(0, 0, width, height);
}
