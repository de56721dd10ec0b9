import { readdirSync, readFileSync } from 'node:fs';
import { clang } from 'kernport/clang';
import type { Plugin } from 'vite';
import { lineTables } from '../src/compile/messages.js';
import { jobText } from '../src/job/text.js';
import type { Example, Project } from '../src/project/project.js';

const folder = new URL('../examples/', import.meta.url);
const read = (name: string) => readFileSync(new URL(name, folder), 'utf8');

/** The module `virtual:examples`: each job of web/examples with its source, and its IR so that it needs no clang. */
export function examples(): Plugin {
  return {
    name: 'examples',
    resolveId: (id) => (id === 'virtual:examples' ? `\0${id}` : undefined),
    async load(id) {
      if (id !== '\0virtual:examples') return undefined;
      const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
      const loaded = await Promise.all(names.map(loadExample));
      return `export default ${JSON.stringify(loaded.sort((a, b) => a.order - b.order))}`;
    },
  };
}

async function loadExample(name: string): Promise<Example> {
  const { title, about, order, source, flags = [], ...job } = JSON.parse(read(name));
  const text = read(source);
  const ir = source.endsWith('.ll')
    ? undefined
    : await clang(text, { filename: source, flags: [lineTables, ...flags] });
  const project: Project = {
    files: [{ name: source, text }],
    flags: flags.join(' '),
    options: '',
    job: jobText(job),
  };
  return { id: name.replace('.json', ''), title, about, order, project, ir };
}
