/** Bytes of clang's download. */
export interface Progress {
  loaded: number;
  total: number;
}

export interface LoadOptions {
  /**
   * The address of `bundle.js` in a copy of `@yowasp/clang`'s `gen` folder. By default the package is
   * imported by name, and a bundler copies its files.
   */
  url?: string | URL;
  onProgress?: (progress: Progress) => void;
}

export interface Tree {
  [name: string]: Tree | string | Uint8Array;
}

/** The part of `@yowasp/clang` that we use, so that our types do not need it installed. */
export interface Llvm {
  runLLVM(args: string[] | undefined, files: Tree, options: object): Promise<Tree> | Tree | undefined;
  Exit: abstract new () => Error;
}

let loading: Promise<Llvm> | undefined;

/** Loads clang ahead of its first use. Later calls wait for the same load; a failed one can be tried again. */
export async function loadClang(options: LoadOptions = {}): Promise<void> {
  await loadLlvm(options);
}

export function loadLlvm({ url, onProgress }: LoadOptions = {}): Promise<Llvm> {
  loading ??= (async () => {
    const llvm = await importLlvm(url);
    await llvm.runLLVM(
      undefined,
      {},
      {
        fetchProgress: (status: { doneLength: number; totalLength: number }) =>
          onProgress?.({ loaded: status.doneLength, total: status.totalLength }),
      },
    );
    return llvm;
  })().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function importLlvm(url: string | URL | undefined): Promise<Llvm> {
  if (url !== undefined) {
    const address = new URL(url, globalThis.location?.href).href;
    return import(/* @vite-ignore */ /* webpackIgnore: true */ address);
  }
  try {
    return await import('@yowasp/clang');
  } catch (cause) {
    throw new Error(
      'Compiling source needs clang, which did not load. Install it with: npm install @yowasp/clang',
      {
        cause,
      },
    );
  }
}
