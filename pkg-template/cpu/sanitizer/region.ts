import { volume } from '../../webgpu/range.js';
import type { CpuObject } from '../compiler.js';
import type { FramePlan, Span } from '../frame.js';
import type { Part } from '../launch.js';
import type { Instrumentation, WatchedObject, WatchedRegion } from './sites.js';

const spaces: Record<CpuObject['place']['kind'], WatchedObject['space']> = {
  null: 'null',
  argument: 'global',
  variables: 'global',
  printf: 'global',
  table: 'constant',
  local: 'local',
  localArgument: 'local',
  private: 'private',
};

/** What the worker must know to watch this part of a launch, which it runs in the frame at this address. */
export function watchedRegion({ region, code }: Part, plan: FramePlan, frame: number): WatchedRegion {
  const instrumentation = code.instrumentation as Instrumentation;
  const accesses = instrumentation.sites.map(({ event }) => event).filter((event) => event.kind === 'access');
  const written = new Set(accesses.filter((access) => access.writes).map((access) => access.object));
  const objects = code.objects.map(({ place }, index): WatchedObject => {
    const { address, size, isInFrame } = plan.spans[index] as Span;
    return {
      space: spaces[place.kind],
      address: isInFrame ? frame + address : address,
      size: instrumentation.shapes[index]?.size ?? size,
      isWritten: written.has(index),
      hasVariables: index === instrumentation.variablesObject,
    };
  });
  const localArguments: [number, number] = [frame + code.frameSize, frame + plan.size];
  return { instrumentation, objects, items: volume(region.groupSize), localArguments };
}
