import type { Output } from '../compile/messages.js';
import { Scroller } from '../ui/controls.js';

/** What each target asks of a device, or does in its place. */
export function Needs({ built: { vulkan, webgpu } }: { built: Output }) {
  const emulated = webgpu?.kernels.flatMap(({ name, emulated }) =>
    emulated.map((what) => `${name}: ${what}`),
  );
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
          title="Emulated for WebGPU"
          items={emulated}
          none={`Nothing: WebGPU has all that ${refused.length > 0 ? 'the other' : 'these'} kernels use.`}
        />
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
