import type { ChannelOrder, ChannelType, JobImage } from 'kernport/webgpu';
import { attempt } from '../../notice.js';
import { Select } from '../../ui/controls.js';
import { type PlaygroundJob, withData } from '../job.js';
import { setJob } from '../state.js';
import { ContentsControls, DataRow, DataSize } from './contents.js';

const orders: ChannelOrder[] = ['RGBA', 'BGRA', 'ARGB', 'R', 'RG', 'RA', 'A', 'INTENSITY', 'LUMINANCE'];
const channelTypes = [
  ...['UNORM', 'SNORM'].flatMap((family) => [8, 16].map((bits) => `${family}_INT${bits}`)),
  ...['UNSIGNED', 'SIGNED'].flatMap((family) => [8, 16, 32].map((bits) => `${family}_INT${bits}`)),
  'HALF_FLOAT',
  'FLOAT',
] as ChannelType[];

export function ImageForm({ job, name, image }: { job: PlaygroundJob; name: string; image: JobImage }) {
  const change = (changes: Partial<JobImage>) =>
    attempt(() => setJob(withData(job, name, { ...image, ...changes })));
  return (
    <DataRow job={job} name={name} kind={`${image.kind} image`}>
      <DataSize job={job} name={name} word="size" />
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
      <ContentsControls job={job} name={name} data={image} />
    </DataRow>
  );
}
