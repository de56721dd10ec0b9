// The environment in which wgpu uses Mesa's software GPU, unless a Vulkan driver is already chosen.

import { existsSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = '/usr/share/vulkan/icd.d';
const lavapipe = existsSync(folder) && readdirSync(folder).find((name) => name.startsWith('lvp_icd'));

export const lavapipeEnvironment = {
  ...(lavapipe && { VK_ICD_FILENAMES: join(folder, lavapipe) }),
  XDG_RUNTIME_DIR: tmpdir(),
  // A cached shader could hide a driver's error.
  MESA_SHADER_CACHE_DISABLE: 'true',
  ...process.env,
};
