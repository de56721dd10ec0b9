// Runs the cases that `run.js` sends, on the target that the command line names.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { compare } from './compare.js';

const opening = import(`./targets/${process.argv[2]}.js`).then(({ open }) => open());

process.on('message', async (request) => {
  process.send(await runCase(await opening, request));
});
process.on('disconnect', async () => {
  await (await opening).close();
  process.exit(0);
});

async function runCase(target, { path, ir: irPath, features, folder }) {
  const job = JSON.parse(readFileSync(path, 'utf8'));
  const ir = readFileSync(irPath);
  const dump = folder && dumper(folder);
  dump?.(`input${extname(irPath)}`, ir);
  try {
    const problems = compare(job, await target.run(ir, job, { features, dump }));
    return { problem: problems.join('; ') || undefined };
  } catch ({ message }) {
    return isRightRefusal(job, message, target.maxGroupItems) ? { refusal: message } : { problem: message };
  }
}

/** A group larger than the device allows must give an error with both numbers. */
function isRightRefusal({ launches }, message, allowed) {
  const sizes = launches.map(({ local = [] }) => local.reduce((product, size) => product * size, 1));
  const asked = sizes.find((size) => size > allowed);
  return asked !== undefined && message.includes(`${asked} work-items, but the device allows ${allowed}`);
}

function dumper(folder) {
  mkdirSync(folder, { recursive: true });
  return (name, content) => {
    const path = join(folder, basename(name).replace(/[^\w.-]/g, '_'));
    writeFileSync(path, content);
    return path;
  };
}
