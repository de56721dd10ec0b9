// The devices: the GPU, the CPU, and the CPU under the sanitizer. Each is connected when it is first needed.

import { batch, computed, signal } from '@preact/signals';
import type { WgslOptions } from 'kernport';
import { type AnyDevice, connect, type Device as Gpu } from 'kernport/webgpu';
import type { Target } from '../compile/messages.js';
import { messageOf } from '../notice.js';
import { lastDevice, rememberDevice } from '../project/drafts.js';

export type DeviceKind = Target['device'] | 'sanitizer';

const chosen = signal<Target['device']>(lastDevice() === 'cpu' ? 'cpu' : 'gpu');
/** Why the GPU cannot be had. The CPU then stands in. */
export const noGpu = signal<string>();
export const deviceInUse = computed(() => (noGpu.value ? 'cpu' : chosen.value));
/** Counts the GPU devices that were lost while in use. */
export const losses = signal(0);

let gpu: Promise<Gpu> | undefined;
const cpus = new Map<DeviceKind, Promise<AnyDevice>>();
let wgslOptions: Promise<WgslOptions | undefined> | undefined;

/** A GPU that does not answer within this many milliseconds, such as one in an endless loop, holds up no compile. */
const patience = 10_000;

export function setDevice(device: Target['device']): void {
  rememberDevice(device);
  batch(() => {
    noGpu.value = undefined;
    chosen.value = device;
  });
}

export async function describeTarget(): Promise<Target> {
  if (deviceInUse.value === 'cpu') return { device: 'cpu' };
  wgslOptions ??= Promise.race([
    openGpu().then((device) => device.wgslOptions()),
    new Promise<undefined>((resolve) => setTimeout(resolve, patience)),
  ]).catch(() => {
    wgslOptions = undefined;
    return undefined;
  });
  const options = await wgslOptions;
  return { device: deviceInUse.value, wgslOptions: options };
}

export function openDevice(kind: DeviceKind): Promise<AnyDevice> {
  if (kind === 'gpu') return openGpu();
  const sanitize = kind === 'sanitizer';
  const opening = cpus.get(kind) ?? import('kernport/cpu').then((cpu) => cpu.connect({ sanitize }));
  cpus.set(kind, opening);
  opening.catch(() => cpus.delete(kind));
  return opening;
}

function openGpu(): Promise<Gpu> {
  if (gpu) return gpu;
  const mine = connect();
  gpu = mine;
  mine.then(
    async (device) => {
      await device.gpuDevice.lost;
      if (gpu !== mine) return;
      gpu = undefined;
      losses.value++;
    },
    (error) => {
      gpu = undefined;
      noGpu.value = messageOf(error);
    },
  );
  return mine;
}

/**
 * Gives up the devices, so that later runs get new ones. On the CPU that ends any kernel. WebGPU cannot interrupt
 * one, and destroying its device would wait for it, so the GPU is left to finish.
 */
export function leaveDevices(): void {
  for (const cpu of cpus.values()) cpu.then((device) => device.destroy()).catch(() => {});
  gpu?.then((device) => device.finish().finally(() => device.destroy())).catch(() => {});
  cpus.clear();
  gpu = undefined;
}
