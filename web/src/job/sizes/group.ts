import type { WgslKernel } from 'kernport';
import type { JobLaunch } from 'kernport/webgpu';
import type { Launch } from '../job.js';

/**
 * The group size of a launch. Where the user gives none, it is powers of two that divide the range, which
 * is what a reduction by halves takes for granted.
 */
export function groupSize({ global, local }: JobLaunch, kernel: WgslKernel | undefined): readonly number[] {
  const given = local ?? kernel?.requiredGroupSize?.slice(0, global.length);
  if (given) return given;
  const limits = [[256], [16, 16], [8, 8, 4]][global.length - 1] ?? [];
  return global.map((size, axis) => {
    let side = limits[axis] ?? 1;
    while (size % side !== 0) side /= 2;
    return side;
  });
}

/** The launches with the group sizes that the form shows. */
export function withGroupSizes(launches: readonly Launch[], kernels: readonly WgslKernel[]): Launch[] {
  return launches.map((launch) => {
    if (!('kernel' in launch)) return launch;
    const kernel = kernels.find(({ name }) => name === launch.kernel);
    return { ...launch, local: groupSize(launch, kernel) };
  });
}
