// The compiler's options for each value of a configuration's `features` and `layout`.

const noStorage = { storageBuffer: false, uniformBuffer: false, pushConstant: false };
const noFeatures = {
  ...Object.fromEntries(['int8', 'int16', 'int64', 'float16', 'float64'].map((type) => [type, false])),
  storage8: noStorage,
  storage16: noStorage,
};

export const layouts = {
  default: {},
  uniform: {
    podPlacement: 'uniformBuffer',
    std140Pods: true,
    constantArgumentsInUniformBuffers: true,
    keepUnusedArguments: false,
    spirvVersion: '1.0',
  },
  storage: {
    podPlacement: 'storageBuffer',
    clusterPods: false,
    constantsInStorageBuffer: true,
    distinctDescriptorSets: true,
  },
  workarounds: {
    workarounds: {
      noExtendedMultiply: true,
      noSignedComparisons: true,
      noNarrowClamps: true,
      keepConversionsToFloat: true,
    },
  },
};

export const optionsFor = ({ features, layout, subgroupSize }) => ({
  ...layouts[layout],
  features: features === 'none' ? noFeatures : {},
  subgroups: { native: features !== 'none', minSize: subgroupSize, maxSize: subgroupSize },
});
