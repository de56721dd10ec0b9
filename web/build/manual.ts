import { readdirSync, readFileSync } from 'node:fs';
import { Marked, type Tokens } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import type { Plugin } from 'vite';

const root = new URL('../../', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, root));

const assets = {
  'mark.svg': 'web/src/mark.svg',
  'inter.woff2': 'node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  'mono.woff2':
    'node_modules/@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2',
};

/** Publishes the README and the pages of docs/ in the site's folder `manual`. */
export function manual(): Plugin {
  return {
    name: 'manual',
    generateBundle() {
      const emit = (name: string, source: string | Uint8Array) =>
        this.emitFile({ type: 'asset', fileName: `manual/${name}`, source });
      emit('index.html', page(String(read('README.md'))));
      for (const name of readdirSync(new URL('docs', root))) {
        const content = read(`docs/${name}`);
        if (name.endsWith('.md')) emit(name.replace(/md$/, 'html'), page(String(content)));
        else emit(name, content);
      }
      for (const [name, path] of Object.entries(assets)) emit(name, read(path));
      emit('manual.css', `${read('web/src/styles/base.css')}\n${read('web/src/styles/manual.css')}`);
    },
  };
}

/** Where a link of the repository leads on the site. The site has none of the repository's other files. */
function address(href: string): string | undefined {
  if (/^(https?:|#)/.test(href)) return href;
  const [, name, ending, fragment] = /^(?:docs\/)?([\w-]+)\.(md|png|svg)(#.*)?$/.exec(href) ?? [];
  return name && `${name}.${ending === 'md' ? 'html' : ending}${fragment ?? ''}`;
}

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === 'link' || token.type === 'image') token.href = address(token.href) ?? '';
  },
  renderer: {
    link({ href, tokens }: Tokens.Link) {
      return href === '' ? this.parser.parseInline(tokens) : false;
    },
  },
});

function page(text: string): string {
  const html = markdown.parse(text, { async: false });
  const title = /<h1[^>]*>(.*)<\/h1>/.exec(html)?.[1]?.replace(/<[^>]*>/g, '');
  // What scrolls sideways must take the focus, for the keyboard.
  const body = html.replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Kernport's manual</title>
<link rel="icon" href="mark.svg">
<link rel="stylesheet" href="manual.css">
<nav>
  <a href="index.html"><img src="mark.svg" alt="" width="20" height="20">Kernport</a>
  <a href="index.html#manual">All pages</a>
  <a href="../">Open the playground</a>
</nav>
<main>
${body}</main>
</html>
`;
}
