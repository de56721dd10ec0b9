import type { AnyDevice } from '../webgpu/device.js';
import type { DeviceChoice } from './command.js';

/** Opens the device that the flags ask for. With no flag, the CPU stands in where WebGPU cannot be had. */
export async function openDevice({ device, sanitize }: DeviceChoice): Promise<AnyDevice> {
  if (device !== 'cpu' && !sanitize) {
    try {
      return await (await import('../webgpu/index.js')).connect();
    } catch (error) {
      if (device === 'webgpu') throw error;
      console.error(`kernport: running on the CPU. ${(error as Error).message}`);
    }
  }
  return (await import('../cpu/index.js')).connect({ sanitize });
}
