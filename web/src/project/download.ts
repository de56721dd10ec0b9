import { strToU8, zipSync } from 'fflate';
import { output } from '../compile/compiler.js';
import { job } from '../job/state.js';
import { jobText } from '../job/text.js';
import { messageOf, warn } from '../notice.js';
import { elementsOf, typeOf } from '../result/elements.js';
import { type Result, result } from '../run/runner.js';
import type { MenuItem } from '../ui/controls.js';
import { contentOf, isSource, splitFlags } from './project.js';
import { project } from './state.js';

/** What can be downloaded. An item has no action while there is nothing to give. */
export function downloads(): MenuItem[] {
  const { vulkan, webgpu } = output.value ?? {};
  const stem = fileName(project.value.files[0].name.replace(/\.[^.]*$/, ''));
  const reflection = vulkan && { descriptorMap: vulkan.descriptorMap, pushConstants: vulkan.pushConstants };
  const wgsl = (webgpu?.kernels ?? []).map(({ name, entryPoint, code }) => ({
    label: `WGSL of ${name}`,
    action: () => save(`${fileName(entryPoint)}.wgsl`, code),
  }));
  return [
    { label: 'SPIR-V module', action: vulkan && (() => save(`${stem}.spv`, vulkan.spirv)) },
    ...wgsl,
    {
      label: 'Descriptor map',
      action: reflection && (() => save(`${stem}.map.json`, JSON.stringify(reflection, null, 2))),
    },
    { label: 'Results', action: result.value && (() => saveResults(`${stem}.results.json`)) },
    { label: 'Project for npm', action: () => save(`${stem}.zip`, npmProject()) },
  ];
}

async function saveResults(name: string): Promise<void> {
  const { job, memory, output } = result.value as Result;
  const read = async (names: object = {}) => {
    const entries = Object.keys(names).map(async (name) => {
      const elements = elementsOf(await memory(name).read(), typeOf(job, name));
      return [name, Array.from({ length: elements.length }, (_, index) => elements.json(index))];
    });
    return Object.fromEntries(await Promise.all(entries));
  };
  try {
    const [buffers, images] = await Promise.all([read(job.buffers), read(job.images)]);
    save(name, jobText({ buffers, images, stdout: output.stdout }));
  } catch (error) {
    warn(messageOf(error));
  }
}

function npmProject(): Uint8Array<ArrayBuffer> {
  const { files, flags } = project.value;
  const [main] = files;
  const { kernport, webgpu, '@yowasp/clang': clang } = DEPENDENCIES;
  const manifest = {
    private: true,
    type: 'module',
    scripts: { start: 'node run.js' },
    dependencies: { kernport, webgpu, ...(isSource(main) && { '@yowasp/clang': clang }) },
  };
  const whole = job.value && {
    source: `kernels/${fileName(main.name)}`,
    flags: splitFlags(flags),
    ...job.value,
  };
  const entries = [
    ...files.map((file) => [`kernels/${fileName(file.name)}`, contentOf(file)] as const),
    ['job.json', whole ? jobText(whole) : project.value.job],
    ['package.json', JSON.stringify(manifest, null, 2)],
    ['run.js', script(isSource(main))],
    ['README.md', 'Run the kernels with `npm install` and then `npm start`.\n'],
  ] as const;
  const bytes = entries.map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]);
  return zipSync(Object.fromEntries(bytes)) as Uint8Array<ArrayBuffer>;
}

function script(needsClang: boolean): string {
  const fromSource = `const paths = readdirSync('kernels').map((name) => \`kernels/\${name}\`);
const files = Object.fromEntries(paths.map((path) => [path, readFileSync(path)]));
const ir = await clang(readFileSync(job.source), { filename: job.source, flags: job.flags, files });`;
  return `import { ${needsClang ? 'readdirSync, ' : ''}readFileSync } from 'node:fs';
${needsClang ? "import { clang } from 'kernport/clang';\n" : ''}import { connect } from 'kernport/webgpu';

const job = JSON.parse(readFileSync('job.json', 'utf8'));
${needsClang ? fromSource : 'const ir = readFileSync(job.source);'}

const device = await connect();
const { buffers, images, stdout } = await device.runJob(ir, job);
process.stdout.write(stdout);
console.log({ ...buffers, ...images });
device.destroy();
`;
}

/** A name from a link must not reach outside the archive's folder. */
function fileName(name: string): string {
  return name.replace(/[^\p{L}\p{N}._ +-]|^\./gu, '_') || 'kernel';
}

function save(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
