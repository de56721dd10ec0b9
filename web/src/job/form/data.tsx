import type { ScalarType } from 'kernport';
import type { JobBuffer } from 'kernport/webgpu';
import { attempt } from '../../notice.js';
import { scalarTypes } from '../../result/elements.js';
import { Empty, Select } from '../../ui/controls.js';
import { names, type PlaygroundJob, withData } from '../job.js';
import { setJob, setJobWithUndo } from '../state.js';
import { withType } from '../types.js';
import { ContentsControls, DataRow, DataSize } from './contents.js';
import { ImageForm } from './image.js';
import type { FormProps } from './parts.js';
import { SizesForm } from './sizes.js';

/** What each buffer and image holds before the first launch. */
export function DataForm({ job }: FormProps) {
  if (names(job).length === 0) return <Empty>This job has no buffers or images.</Empty>;
  return (
    <>
      <SizesForm job={job} />
      {Object.entries(job.buffers ?? {}).map(([name, buffer]) => (
        <BufferForm key={name} job={job} name={name} buffer={buffer} />
      ))}
      {Object.entries(job.images ?? {}).map(([name, image]) => (
        <ImageForm key={name} job={job} name={name} image={image} />
      ))}
    </>
  );
}

function BufferForm({ job, name, buffer }: { job: PlaygroundJob; name: string; buffer: JobBuffer }) {
  const retype = (type: ScalarType) => {
    const notes: string[] = [];
    const retyped = withType(buffer, type, (note) => notes.push(note));
    if (notes.length > 0) setJobWithUndo(withData(job, name, retyped), `${name}: ${notes.join(' ')}`);
    else setJob(withData(job, name, retyped));
  };
  return (
    <DataRow job={job} name={name} kind="buffer">
      <Select
        label="Element type"
        value={buffer.type}
        options={scalarTypes}
        onChoice={(type) => attempt(() => retype(type))}
      />
      <DataSize job={job} name={name} word={buffer.dims ? 'cells' : 'length'} />
      <ContentsControls job={job} name={name} data={buffer} />
    </DataRow>
  );
}
