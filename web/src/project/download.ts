import { output } from '../compile/compiler.js';
import { job } from '../job/state.js';
import { jobText } from '../job/text.js';
import { messageOf, warn } from '../notice.js';
import { elementsOf, typeOf } from '../result/elements.js';
import { type Result, result } from '../run/runner.js';
import type { MenuItem } from '../ui/controls.js';
import { fileName } from './naming.js';
import { npmProject } from './npm-project.js';
import { project } from './state.js';

/** What can be downloaded. An item has no action while there is nothing to give. */
export function downloads(): MenuItem[] {
  const { vulkan, webgpu } = output.value ?? {};
  const stem = fileName(project.value.files[0].name.replace(/\.[^.]*$/, ''));
  const reflection = vulkan && { descriptorMap: vulkan.descriptorMap, pushConstants: vulkan.pushConstants };
  const wgsl = (webgpu?.kernels ?? []).map(({ name, entryPoint, code }) => ({
    label: `WGSL of ${name}`,
    action: () => save(`${entryPoint}.wgsl`, code),
  }));
  return [
    { label: 'SPIR-V module', action: vulkan && (() => save(`${stem}.spv`, vulkan.spirv)) },
    ...wgsl,
    {
      label: 'Descriptor map',
      action: reflection && (() => save(`${stem}.map.json`, JSON.stringify(reflection, null, 2))),
    },
    { label: 'Results', action: result.value && (() => saveResults(`${stem}.results.json`)) },
    { label: 'Project for npm', action: () => save(`${stem}.zip`, npmProject(project.value, job.value)) },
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

function save(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
