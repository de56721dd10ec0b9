// What vite.config.ts provides.

declare const CLANG_FOLDER: string;
/** What a project that runs a kernel depends on, with versions. */
declare const DEPENDENCIES: Record<string, string>;

declare module 'virtual:examples' {
  const examples: readonly import('./project/project.js').Example[];
  export default examples;
}
