// The playground's links and stored drafts, and the download of what they hold.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { deflateSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { playground } from '../../playground/modules.js';
import { mutateText, mutator } from '../mutate.js';
import { cases } from '../seeds.js';

const { fromFragment, toFragment, parseDraft, npmProject, splitFlags, joinFlags } = playground;
const drafts = cases.slice(0, 20).map(({ source, job }) => {
  const files = [
    { name: basename(source), text: readFileSync(source, 'utf8').slice(0, 200) },
    { name: 'a b.h', text: '#define A' },
    { name: 'a_b', text: 'QkPA3g==', binary: true },
  ];
  const project = {
    files,
    flags: `-DA="b c" ''`,
    options: '-pod-ubo',
    job: JSON.stringify(job).slice(0, 200),
  };
  return { project, saved: 1e12 };
});
const mutate = mutator(drafts);
const dates = new Intl.DateTimeFormat();

export const clear = /^This link (is damaged|has format \d+|holds more than)/;

export function make(random) {
  const draft = mutate(random, random.pick(drafts));
  const fragment = `#v1=${deflateSync(JSON.stringify(draft?.project ?? null)).toString('base64url')}`;
  const pieces = [...'A9=%#v/ é\n'];
  return {
    stored: random.oneIn(8) ? mutateText(random, JSON.stringify(draft), pieces) : JSON.stringify(draft),
    fragment: random.oneIn(4) ? mutateText(random, fragment, pieces) : fragment,
  };
}

export async function run({ stored, fragment }) {
  const draft = parseDraft('id', stored);
  if (draft) {
    dates.format(draft.saved);
    assert.deepEqual(await fromFragment(await toFragment(draft.project)), draft.project);
  }

  const project = await fromFragment(fragment);
  const flags = splitFlags(project.flags);
  assert.deepEqual(splitFlags(joinFlags(flags)), flags);
  const paths = Object.keys(unzipSync(npmProject(project, undefined))).filter((path) => path.includes('/'));
  assert.equal(new Set(paths.map((path) => path.toLowerCase())).size, project.files.length);
  for (const path of paths) assert.match(path, /^kernels\/[^./\\\n][^/\\\n]{0,80}$/);
}
