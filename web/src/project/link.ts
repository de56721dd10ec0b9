// A link's fragment is `#v1=`, and then the project's JSON, deflated, in Base64 for URLs.

import { fromBase64, toBase64 } from '../bytes.js';
import { checkProject, type Project } from './project.js';

/** Browsers refuse addresses of over 2 MiB. */
const maxFragment = 2_000_000;
const maxProject = 32 << 20;

export async function toFragment(project: Project): Promise<string> {
  const deflated = new Blob([JSON.stringify(project)]).stream().pipeThrough(new CompressionStream('deflate'));
  const text = toBase64(new Uint8Array(await new Response(deflated).arrayBuffer()));
  if (text.length > maxFragment)
    throw new Error('This is too large for a link. Download the project instead.');
  return `#v1=${text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function fromFragment(fragment: string): Promise<Project> {
  const [, version = '1', text = ''] = /^#v(\d+)=(.*)$/.exec(fragment) ?? [];
  if (version !== '1') throw new Error(`This link has format ${version}, which needs a newer playground.`);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > maxProject) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const deflated = new Blob([fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'))]).stream();
    const inflated = deflated.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit);
    return checkProject(await new Response(inflated).json());
  } catch {
    if (size > maxProject) throw new Error(`This link holds more than the limit of ${maxProject >> 20} MiB.`);
    throw new Error('This link is damaged, perhaps cut short when it was copied. Your drafts are untouched.');
  }
}
