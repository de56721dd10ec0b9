import { isCurrent, output } from '../compile/compiler.js';
import { withGroupSizes } from '../job/sizes/group.js';
import { chosenView, job, runsMain } from '../job/state.js';
import { attempt } from '../notice.js';
import { csvOf, jsonOf, pngOf } from '../result/export.js';
import { completeView } from '../result/view.js';
import { isResultCurrent, result, transcript } from '../run/outcome.js';
import type { MenuItem } from '../ui/controls.js';
import { fileName, stemOf } from './naming.js';
import { npmProject } from './npm-project.js';
import { project } from './state.js';

/** What can be downloaded. Nothing is given that does not belong to the source and the job as they stand. */
export function downloads(): { items: MenuItem[]; notes: string[] } {
  const built = isCurrent.value ? output.value : undefined;
  const { vulkan, webgpu, module } = built ?? {};
  const stem = stemOf(project.value.files[0].name);

  const reflection = vulkan && { descriptorMap: vulkan.descriptorMap, pushConstants: vulkan.pushConstants };
  const launching = job.value && {
    ...job.value,
    launches: module ? withGroupSizes(job.value.launches, module.kernels) : job.value.launches,
  };
  const items = [
    item('SPIR-V module', `${stem}.spv`, vulkan && (() => vulkan.spirv)),
    ...(webgpu?.kernels ?? []).map((it) =>
      item(`WGSL of ${it.name}`, `${it.entryPoint}.wgsl`, () => it.code),
    ),
    item('Descriptor map', `${stem}.map.json`, reflection && (() => JSON.stringify(reflection, null, 2))),
    ...(runsMain.value ? programItems(stem) : resultItems(stem)),
    item('Project for npm', `${stem}.zip`, () => npmProject(project.value, launching, built?.programOptions)),
  ];
  if (!built) return { items, notes: ['The source as it stands has not compiled.'] };
  return { items, notes: isResultCurrent.value ? [] : ['Run the job as it stands for its results.'] };
}

function resultItems(stem: string): MenuItem[] {
  const ran = isResultCurrent.value ? result.value : undefined;
  const view = ran && completeView(ran, chosenView.value);
  const shown = view?.show ?? 'Result';
  return [
    item(`${shown} as PNG`, `${shown}.png`, ran && view && (() => pngOf(ran, view))),
    item(`${shown} as CSV`, `${shown}.csv`, ran && view && (() => csvOf(ran, view.show))),
    item('All results as JSON', `${stem}.results.json`, ran && (() => jsonOf(ran))),
  ];
}

/** What a whole program printed, and the files that it made or changed. */
function programItems(stem: string): MenuItem[] {
  const ran = isResultCurrent.value ? transcript.value : undefined;
  const given = new Map(project.value.files.map(({ name, text }) => [name, text]));
  const written = Object.entries(ran?.output?.files ?? {}).filter(
    ([name, bytes]) => !given.has(name) || given.get(name) !== new TextDecoder().decode(bytes),
  );
  const printed = ran && (() => ran.pieces.map(({ text }) => text).join(''));
  return [
    item(ran?.isCut ? 'End of the console as text' : 'Console as text', `${stem}.txt`, printed),
    ...written.map(([name, bytes]) => item(name, name, () => bytes.slice())),
  ];
}

function item(label: string, name: string, make: (() => BlobPart | Promise<BlobPart>) | undefined): MenuItem {
  return { label, action: make && (() => attempt(async () => save(fileName(name), await make()))) };
}

function save(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
