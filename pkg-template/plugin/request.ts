// An import may carry flags, as in `./blur.cl?-DRADIUS=4&-DFAST`. Any other query, such as `?raw`, is not ours.

export interface Request {
  path: string;
  flags: string[];
  /** Whether this is the module that a precompiled one imports when it needs the compiler. */
  wantsIr: boolean;
}

/** Ends an import for `kernport/client` to give it a type, and means nothing else. */
const typeMark = 'kernport';
const irMark = 'kernport-ir';

export const ourQuery = /\?(-|kernport).*$/s;

export function parseRequest(id: string): Request {
  const parts = ourQuery.exec(id)?.[0].slice(1).split('&') ?? [];
  const flags = parts.filter((part) => part !== typeMark && part !== irMark).map(decodeURIComponent);
  return { path: id.replace(ourQuery, ''), flags, wantsIr: parts.includes(irMark) };
}

/** How the module of a request imports its own IR. */
export function irSpecifier({ path, flags }: Request): string {
  return `./${path.split(/[\\/]/).at(-1)}?${[...flags.map(encodeURIComponent), irMark].join('&')}`;
}
