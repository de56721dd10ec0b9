import '../support/dawn.js';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { connect as connectCpu } from 'kernport/cpu';
import { runProgram } from 'kernport/cuda';
import { connect } from 'kernport/webgpu';
import { root } from '../../scripts/support/shell.js';

export const devices = { webgpu: await connect(), cpu: await connectCpu() };
after(() => {
  for (const device of Object.values(devices)) device.destroy();
});

/** The texts in a folder of e2e/, by name. */
export function filesIn(folder) {
  const path = join(root, 'e2e', folder);
  return Object.fromEntries(readdirSync(path).map((name) => [name, readFileSync(join(path, name), 'utf8')]));
}

/** The result of a run, with all that it printed. */
export async function collect(executable, device, options) {
  const printed = { stdout: '', stderr: '' };
  const onOutput = ({ stream, text }) => {
    printed[stream] += text;
  };
  return { ...(await runProgram(executable, device, { onOutput, ...options })), ...printed };
}
