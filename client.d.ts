// Gives imports of kernel files a type before the plugin has written theirs, as in a fresh clone.
// Add "kernport/client" to `types` in tsconfig.json.

declare module '*.cl' {
  const source: import('kernport/webgpu').ProgramSource;
  export default source;
}

declare module '*.clcpp' {
  const source: import('kernport/webgpu').ProgramSource;
  export default source;
}

declare module '*.rs' {
  const source: import('kernport/webgpu').ProgramSource;
  export default source;
}

declare module '*.rscript' {
  const source: import('kernport/webgpu').ProgramSource;
  export default source;
}

declare module '*.ll' {
  const source: import('kernport/webgpu').ProgramSource;
  export default source;
}

declare module '*.bc' {
  const source: import('kernport/webgpu').ProgramSource;
  export default source;
}

declare module '*&kernport' {
  const source: import('kernport/webgpu').ProgramSource;
  export default source;
}
