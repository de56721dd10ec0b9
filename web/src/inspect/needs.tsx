import type { Output } from '../compile/messages.js';
import { Scroller } from '../ui/controls.js';

/** What Vulkan asks of a device, and what the device in use has or lacks. */
export function Needs({ built: { vulkan, webgpu, module, target } }: { built: Output }) {
  const listed = (field: 'emulated' | 'features') =>
    module?.kernels.flatMap((kernel) => (kernel[field] ?? []).map((what) => `${kernel.name}: ${what}`));
  const gpu = target.wgslOptions ? 'this GPU' : 'WebGPU';
  const device = target.device === 'cpu' ? 'the CPU' : gpu;
  const features = listed('features') ?? [];
  const refused = Object.entries({ Vulkan: vulkan, WebGPU: webgpu }).flatMap(([target, compiled]) =>
    (compiled?.refused ?? []).map(
      ({ name, diagnostics }) => `${name}, for ${target}: ${diagnostics[0]?.message}`,
    ),
  );
  return (
    <Scroller label="What a device needs">
      <div class="needs">
        {refused.length > 0 && <List title="Refused" items={refused} none="" />}
        <List
          title="A Vulkan device must support"
          items={vulkan?.requirements}
          none="Nothing beyond Vulkan itself."
        />
        <List
          title={`Emulated on ${device}`}
          items={listed('emulated')}
          none={`Nothing: ${device} has all that ${module?.refused.length ? 'the other' : 'these'} kernels use.`}
        />
        {features.length > 0 && <List title={`Features of ${device} in use`} items={features} none="" />}
      </div>
    </Scroller>
  );
}

function List({ title, items, none }: { title: string; items: readonly string[] | undefined; none: string }) {
  return (
    <div>
      <h2>{title}</h2>
      {items?.length ? (
        <ul>
          {items.map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
      ) : (
        <p>{items ? none : 'This target did not compile.'}</p>
      )}
    </div>
  );
}
