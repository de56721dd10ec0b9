import { strToU8, zipSync } from 'fflate';
import type { ProgramOptions } from 'kernport/webgpu';
import { flagsOf } from '../compile/flags.js';
import { includeForwards, programSources } from '../compile/includes.js';
import type { PlaygroundJob } from '../job/job.js';
import { jobText } from '../job/text.js';
import { fileName } from './naming.js';
import { contentOf, hasMain, isSource, type Project } from './project.js';

/** A zip of a project that runs the job in Node. `job` is the project's, if that is well-formed. */
export function npmProject(
  project: Project,
  job?: PlaygroundJob,
  options: ProgramOptions = {},
): Uint8Array<ArrayBuffer> {
  const { files } = project;
  const needsClang = isSource(files[0]);
  const { kernport, webgpu, '@yowasp/clang': clang } = DEPENDENCIES;
  const manifest = {
    private: true,
    type: 'module',
    scripts: { start: 'node run.js' },
    dependencies: { kernport, webgpu, ...(needsClang && { '@yowasp/clang': clang }) },
  };
  const paths = distinctNames(files.map(({ name }) => fileName(name))).map((name) => `kernels/${name}`);
  const build = { source: paths[0], flags: [...flagsOf(project).clang, '-Ikernels'] };
  const forwards = includeForwards(files, paths, 'kernels/');
  const sources = programSources(files).map((name) => paths[files.findIndex((file) => file.name === name)]);
  const runsMain = hasMain(files) && job?.program !== false;
  const entries = [
    ...files.map((file, index) => [paths[index], contentOf(file)] as const),
    ['job.json', job ? jobText({ ...build, ...job, ...build }) : project.job],
    ['package.json', JSON.stringify(manifest, null, 2)],
    [
      'run.js',
      runsMain ? programScript(sources, forwards, options) : jobScript(needsClang, forwards, options),
    ],
    ['README.md', 'Run the kernels with `npm install` and then `npm start`.\n'],
  ] as const;
  const bytes = entries.map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]);
  return zipSync(Object.fromEntries(bytes)) as Uint8Array<ArrayBuffer>;
}

/** Some file systems ignore case, and how a letter is composed. */
function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  const fold = (name: string) => name.normalize().toLowerCase();
  return names.map((wanted, index) => {
    let name = wanted;
    while (taken.has(fold(name))) name = `${index}-${name}`;
    taken.add(fold(name));
    return name;
  });
}

/** The lines of a script that read the folder `kernels` into `files`. */
function readingFiles(forwards: object): string {
  const forwarding = `// These stand where the source looks for its headers.\nObject.assign(files, ${JSON.stringify(forwards, null, 2)});\n`;
  return `const paths = readdirSync('kernels').map((name) => \`kernels/\${name}\`);
const files = Object.fromEntries(paths.map((path) => [path, readFileSync(path)]));
${Object.keys(forwards).length > 0 ? forwarding : ''}`;
}

function programScript(sources: readonly unknown[], forwards: object, options: ProgramOptions): string {
  return `import { readdirSync, readFileSync } from 'node:fs';
import { buildProgram, runProgram } from 'kernport/cuda';
import { connect } from 'kernport/webgpu';

const { flags, program } = JSON.parse(readFileSync('job.json', 'utf8'));
${readingFiles(forwards)}const executable = await buildProgram(files, { sources: ${JSON.stringify(sources)}, flags });

const device = await connect();
const onOutput = ({ stream, bytes }) => process[stream].write(bytes);
const options = ${JSON.stringify(options)};
const { status } = await runProgram(executable, device, { ...program, ...options, folder: 'kernels', onOutput });
process.exitCode = status;
device.destroy();
`;
}

function jobScript(needsClang: boolean, forwards: object, options: ProgramOptions): string {
  const fromSource = `${readingFiles(forwards)}const ir = await clang(readFileSync(job.source), { filename: job.source, flags: job.flags, files });`;
  return `import { ${needsClang ? 'readdirSync, ' : ''}readFileSync } from 'node:fs';
${needsClang ? "import { clang } from 'kernport/clang';\n" : ''}import { connect } from 'kernport/webgpu';

const job = JSON.parse(readFileSync('job.json', 'utf8'));
${needsClang ? fromSource : 'const ir = readFileSync(job.source);'}

const device = await connect();
const { buffers, images, stdout } = await device.runJob(ir, job, ${JSON.stringify(options)});
process.stdout.write(stdout);
console.log({ ...buffers, ...images });
device.destroy();
`;
}
