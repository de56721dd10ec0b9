import { toBase64 } from '../bytes.js';
import { parseJob } from '../job/parse.js';
import { projectAsShown } from '../job/state.js';
import { jobText } from '../job/text.js';
import { messageOf, warn } from '../notice.js';
import { joinFlags, type Project, type ProjectFile } from './project.js';
import { openAsDraft } from './state.js';

const maxFile = 32 << 20;

/**
 * Opens kernels, with any headers and job, as a new draft. Headers or a job alone join a copy of what is
 * open, so nothing is overwritten.
 */
export async function openFiles(given: readonly File[]): Promise<void> {
  try {
    const files = await Promise.all(given.map(readFile));
    const jobFile = files.find(({ name }) => /\.json$/i.test(name));
    const { source, ...fromJob } = jobFile ? readJob(jobFile) : { source: undefined };
    const rest = files.filter((file) => file !== jobFile);
    const main =
      rest.find(({ name }) => name === source) ??
      rest.find(({ name, binary }) => binary || /\.(cl|rs|rscript|ll)$/i.test(name));

    const base: Project = main ? { files: [main], flags: '', options: '', job: '' } : projectAsShown();
    // A file takes the place of an earlier one of its name.
    const byName = new Map([...base.files, ...rest].map((file) => [file.name, file]));
    openAsDraft({ ...base, ...fromJob, files: [...byName.values()] as Project['files'] });
  } catch (error) {
    warn(messageOf(error));
  }
}

export async function bytesOfFile(file: File): Promise<Uint8Array> {
  if (file.size > maxFile) throw new Error(`${file.name} is larger than the limit of ${maxFile >> 20} MiB.`);
  return new Uint8Array(await file.arrayBuffer());
}

async function readFile(file: File): Promise<ProjectFile> {
  const { name } = file;
  const bytes = await bytesOfFile(file);
  if (!bytes.includes(0)) return { name, text: new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n') };
  if (/\.(bc|ll)$/i.test(name)) return { name, text: toBase64(bytes), binary: true };
  throw new Error(`${name} is neither UTF-8 text nor a .bc file. Pictures and data go in the job's form.`);
}

function readJob({ name, text }: ProjectFile) {
  try {
    const { source, flags, ...job } = parseJob(text);
    return {
      source: source?.split('/').at(-1),
      job: jobText(job),
      ...(flags && { flags: joinFlags(flags) }),
    };
  } catch (error) {
    throw new Error(`${name}: ${messageOf(error)}`);
  }
}
