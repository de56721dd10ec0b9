// Gives imports of kernel files a type before the plugin has written theirs, as in a fresh clone.
// Add "kernport/client" to `types` in tsconfig.json.

declare module 'kernport/client/unchecked' {
  // biome-ignore lint/suspicious/noExplicitAny: all that the real types accept must pass without them.
  export type Kernels = Record<string, any>;
  export type Structs = Kernels;
  const source: {
    readonly ir: string | Uint8Array;
    readonly kernelTypes?: Kernels;
    readonly structTypes?: Structs;
  };
  export default source;
}

declare module '*.cl' {
  export { default, Kernels, Structs } from 'kernport/client/unchecked';
}

declare module '*.clcpp' {
  export { default, Kernels, Structs } from 'kernport/client/unchecked';
}

declare module '*.cu' {
  export { default, Kernels, Structs } from 'kernport/client/unchecked';
}

declare module '*.hip' {
  export { default, Kernels, Structs } from 'kernport/client/unchecked';
}

declare module '*.rs' {
  export { default, Kernels, Structs } from 'kernport/client/unchecked';
}

declare module '*.rscript' {
  export { default, Kernels, Structs } from 'kernport/client/unchecked';
}

declare module '*.ll' {
  export { default, Kernels, Structs } from 'kernport/client/unchecked';
}

declare module '*.bc' {
  export { default, Kernels, Structs } from 'kernport/client/unchecked';
}

declare module '*&kernport' {
  export { default, Kernels, Structs } from 'kernport/client/unchecked';
}
