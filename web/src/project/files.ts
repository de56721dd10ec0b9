import { toBase64 } from '../bytes.js';
import { parseJob } from '../job/parse.js';
import { editCode, projectAsShown } from '../job/state.js';
import { jobText } from '../job/text.js';
import { messageOf } from '../notice.js';
import { languageOf } from './naming.js';
import { hasMain, joinFlags, type Project, type ProjectFile } from './project.js';
import { openAsDraft, project } from './state.js';

const maxFile = 32 << 20;

/** Opens kernels, with any headers and job, as a new draft. Headers or a job alone join what is open. */
export async function openFiles(given: readonly File[]): Promise<void> {
  const files = await Promise.all(given.map(readFile));
  const jobFile = files.find(({ name }) => /\.json$/i.test(name));
  const rest = files.filter((file) => file !== jobFile);
  const { source, ...fromJob } = jobFile ? readJob(jobFile, rest) : { source: undefined };
  const main = rest.find(({ name }) => name === source) ?? rest.find(({ name }) => languageOf(name));
  if (!main) return join(rest, fromJob);
  openAsDraft({ flags: '', options: '', job: '', ...fromJob, files: merged([main], rest) });
}

/** Adds files of any kind beside the main one. */
export async function addFiles(given: readonly File[]): Promise<void> {
  join(await Promise.all(given.map(readFile)), {});
}

/** What would be overwritten stays in its draft, and the work goes on in a copy. */
function join(added: readonly ProjectFile[], fromJob: Partial<Project>): void {
  const { files: before } = project.value;
  const files = merged(before, added);
  if (fromJob.job === undefined && files.length === before.length + added.length) editCode({ files });
  else openAsDraft({ ...projectAsShown(), ...fromJob, files });
}

/** A file takes the place of an earlier one of its name. */
function merged(before: Project['files'], added: readonly ProjectFile[]): Project['files'] {
  const byName = new Map([...before, ...added].map((file) => [file.name, file]));
  return [...byName.values()] as Project['files'];
}

export async function bytesOfFile(file: File): Promise<Uint8Array> {
  if (file.size > maxFile) throw new Error(`${file.name} is larger than the limit of ${maxFile >> 20} MiB.`);
  return new Uint8Array(await file.arrayBuffer());
}

async function readFile(file: File): Promise<ProjectFile> {
  const { name } = file;
  if (/\.(csv|tsv)$/i.test(name) || file.type.startsWith('image/')) {
    throw new Error(`${name} is data. Load it into a buffer, with File under Data.`);
  }
  const bytes = await bytesOfFile(file);
  if (!bytes.includes(0)) return { name, text: new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n') };
  if (/\.(bc|ll)$/i.test(name)) return { name, text: toBase64(bytes), binary: true };
  throw new Error(
    `${name} is neither UTF-8 text nor a .bc file. Data goes into a buffer, with File under Data.`,
  );
}

function readJob({ name, text }: ProjectFile, sources: readonly ProjectFile[]) {
  try {
    const { source, flags, ...job } = parseJob(text);
    // A job that comes with a whole program launches its kernels, as it does for the command.
    if (job.launches.length > 0 && sources.some((file) => hasMain([file]))) job.program ??= false;
    return {
      source: source?.split('/').at(-1),
      job: jobText(job),
      ...(flags && { flags: joinFlags(flags) }),
    };
  } catch (error) {
    throw new Error(`${name}: ${messageOf(error)}`);
  }
}
