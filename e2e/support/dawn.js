// Importing this makes Dawn use Chromium's software GPU, unless a Vulkan driver is already chosen.

import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';

const swiftShader = ['/usr/lib/chromium', '/usr/lib/chromium-browser', '/opt/google/chrome']
  .map((folder) => `${folder}/vk_swiftshader_icd.json`)
  .find((path) => existsSync(path));

if (swiftShader) process.env.VK_ICD_FILENAMES ??= swiftShader;
// Mesa's device-selection layer complains on standard error without it.
process.env.XDG_RUNTIME_DIR ??= tmpdir();
