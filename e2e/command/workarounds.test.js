// The flags that clvk passes for the drivers it knows.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compile, optionsFromFlags } from 'kernport';
import { clang } from 'kernport/clang';
import { buildHost } from '../runner/run.js';
import { open } from '../runner/targets/vulkan.js';

const intel = ['-hack-mul-extended', '-hack-convert-to-float', '-hack-image1d-buffer-bgra'];

const disassemble = (ir, flags) =>
  compile(ir, { ...optionsFromFlags(flags), trace: true }).trace.stages.at(-1).text;

test('each workaround keeps its pattern out of the module', async () => {
  const ir = await clang(`
    kernel void run(global float *x, global int *n, global char *c) {
      x[0] = pow(x[1], x[2]);
      x[3] = n[0] < n[1] ? n[2] : 0.5f;
      c[0] = clamp(c[1], c[2], c[3]);
    }`);
  const patterns = {
    '-hack-mul-extended': /OpUMulExtended/,
    '-hack-scf': /OpSLessThan/,
    '-hack-clamp-width': /(%\d+) = OpTypeInt 8 .*OpExtInst \1 %\d+ SM(in|ax)/s,
    '-hack-convert-to-float': /OpConvertSToF .*\n(?!.*OpFAdd)/,
  };
  for (const [flag, pattern] of Object.entries(patterns)) {
    assert.match(disassemble(ir, []), pattern);
    assert.doesNotMatch(disassemble(ir, [flag]), pattern);
  }
  assert.match(disassemble(ir, ['-signed-zero-inf-nan-preserve=32']), /SignedZeroInfNanPreserve 32/);
});

test("with Intel's flags, a kernel swaps red and blue of the texel buffers that are BGRA", async (t) => {
  const ir = await clang(`
    kernel void copy(read_only image1d_buffer_t from, write_only image1d_buffer_t to) {
      write_imagef(to, 0, read_imagef(from, 0));
    }`);
  const compiled = compile(ir, optionsFromFlags(intel));
  buildHost('vulkan');
  const vulkan = open();
  t.after(() => vulkan.close());
  const image = (order) => ({ kind: '1d_buffer', size: [1], order, channelType: 'UNORM_INT8' });
  const copy = async (from, to) => {
    const { images } = await vulkan.runCompiled(compiled, {
      images: { from: { ...image(from), data: [1, 2, 3, 4] }, to: image(to) },
      launches: [{ kernel: 'copy', global: [1], local: [1], args: [{ image: 'from' }, { image: 'to' }] }],
    });
    return [...images.to];
  };
  // This host does bind BGRA as such, so the kernel's swap undoes the device's.
  assert.deepEqual(await copy('RGBA', 'RGBA'), [1, 2, 3, 4]);
  assert.deepEqual(await copy('BGRA', 'RGBA'), [1, 2, 3, 4]);
  assert.deepEqual(await copy('RGBA', 'BGRA'), [1, 2, 3, 4]);
});
