import type { Variant, WgslKernel } from '../index.js';
import type { Argument } from '../webgpu/arguments.js';
import { formatCodes, type ImageShape } from '../webgpu/formats.js';

/** The facts of a launch that its code should know. Arguments may overlap unawares, unless they are compared. */
export function chooseVariant(kernel: WgslKernel, args: readonly Argument[]): Variant {
  const used = args.filter(({ parameter }) => parameter.binding !== undefined || parameter.compared);
  const byStorage = new Map<unknown, number[]>();
  for (const { parameter, span } of used) {
    if (parameter.compared && span)
      byStorage.set(span.storage, [...(byStorage.get(span.storage) ?? []), parameter.ordinal]);
  }
  return {
    kernel: kernel.name,
    packed: [...byStorage.values()].filter((ordinals) => ordinals.length > 1),
    null: used.filter(({ span }) => !span).map(({ parameter }) => parameter.ordinal),
    imageFormats: used
      .filter(({ image }) => image)
      .map(({ parameter, image }) => ({
        ordinal: parameter.ordinal,
        format: formatCodes(image as ImageShape),
      })),
  };
}
