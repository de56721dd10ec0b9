import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import type { Goal } from '../src/compile/messages.js';
import { preparedText } from '../src/compile/prebuilt.js';
import { compileSource, prepare } from '../src/compile/source.js';
import { jobText } from '../src/job/text.js';
import { hasMain, isSource, type Project } from '../src/project/project.js';

const folder = new URL('../examples/', import.meta.url);
const read = (name: string) => readFileSync(new URL(name, folder), 'utf8');

/**
 * The module `virtual:examples`: each job of web/examples with its source, and its IR so that it needs no clang.
 * What only Check or a whole program needs is in `virtual:examples/ID/GOAL`, which loads when it is asked for.
 */
export function examples(): Plugin {
  return {
    name: 'examples',
    resolveId: (id) => (id.startsWith('virtual:examples') ? `\0${id}` : undefined),
    load(module) {
      const [start, id, goal] = module.split('/');
      if (start !== '\0virtual:examples') return undefined;
      return id ? preparedModule(id, goal as Goal) : listModule();
    },
  };
}

async function listModule(): Promise<string> {
  const ids = readdirSync(folder).flatMap((name) => /(.*)\.json$/.exec(name)?.[1] ?? []);
  const listed = ids.map(readExample).sort((a, b) => a.order - b.order);
  const entries = listed.map(async ({ flags, ...example }) => {
    const { files } = example.project;
    const ir = isSource(files[0]) ? await compileSource(files, flags) : undefined;
    const goal: Goal = hasMain(files) ? 'program' : 'check';
    const loader = ir ? `${goal}: () => import('virtual:examples/${example.id}/${goal}')` : '';
    return `{ ...${JSON.stringify({ ...example, ir })}, prepared: { ${loader} } }`;
  });
  return `export default [${await Promise.all(entries)}]`;
}

async function preparedModule(id: string, goal: Goal): Promise<string> {
  const { project, flags } = readExample(id);
  const code = await prepare(goal, project.files, flags);
  return `export default ${JSON.stringify(preparedText({ goal, code }))}`;
}

function readExample(id: string) {
  const { title, about, order, source, flags = [], ...job } = JSON.parse(read(`${id}.json`));
  const project: Project = {
    files: [{ name: source, text: read(source) }],
    flags: flags.join(' '),
    options: '',
    job: jobText(job),
  };
  return { id, title, about, order, project, flags };
}
