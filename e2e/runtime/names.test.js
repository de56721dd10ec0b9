import assert from 'node:assert/strict';
import { test } from 'node:test';
import { awkwardIr, awkwardJob, awkwardNames, awkwardResults, quoted } from '../support/names.js';
import { contents, device } from './support.js';

test('kernels, arguments and buffers may have any name', async () => {
  const { buffers } = await device.runJob(awkwardIr, awkwardJob);
  assert.deepEqual(
    Object.entries(buffers).map(([name, values]) => [name, [...values]]),
    Object.entries(awkwardResults),
  );
});

test('an argument is missing although every object has a member of its name', async () => {
  const program = await device.program(awkwardIr);
  for (const missing of ['__proto__', 'constructor']) {
    const given = awkwardNames.filter((name) => name !== missing).map((name) => [name, 1]);
    const launch = program.launch('loop', { global: [1], args: { out: null, ...Object.fromEntries(given) } });
    await assert.rejects(launch, new RegExp(`\`${missing}\` is missing`));
  }
});

test('arguments that share a name must come in a list', async () => {
  const program = await device.program(`target triple = "spir"
    define spir_kernel void @k(ptr addrspace(1) %out, i32 %a, i32 %b) !kernel_arg_name !0 {
      %difference = sub i32 %a, %b
      store i32 %difference, ptr addrspace(1) %out
      ret void
    }
    !0 = !{!"out", !"n", !"n"}`);
  const out = device.buffer('i32', 1);
  await assert.rejects(program.launch('k', { global: [1], args: { out, n: 1 } }), /two are named `n`/);
  await program.launch('k', { global: [1], args: [out, 5, 2] });
  assert.deepEqual(await contents(out), [3]);
});

test("a script's globals may have any name", async () => {
  const ir = `target triple = "armv7-none-linux-gnueabi"
    ${awkwardNames.map((name) => `@${quoted(name)} = global i32 0`).join('\n')}
    define i32 @total() {
      %sum0 = add i32 0, 0
      ${awkwardNames
        .map(
          (name, at) =>
            `%value${at} = load i32, ptr @${quoted(name)}\n%sum${at + 1} = add i32 %sum${at}, %value${at}`,
        )
        .join('\n')}
      ret i32 %sum${awkwardNames.length}
    }
    !\\23rs_export_var = !{${awkwardNames.map((_, at) => `!${at + 2}`)}}
    !\\23rs_export_foreach_name = !{!0}
    !\\23rs_export_foreach = !{!1}
    !0 = !{!"total"}
    !1 = !{!"34"}
    ${awkwardNames.map((name, at) => `!${at + 2} = !{!${quoted(name)}, !"5"}`).join('\n')}`;
  const globals = Object.fromEntries(awkwardNames.map((name, at) => [name, { i32: [2 ** at] }]));
  const launches = [{ forEach: 'total', output: 'out', globals }];
  const loaded = device.loadJob({ buffers: { out: { type: 'i32', length: 1 } }, launches });
  const script = await device.program(ir);
  await loaded.run(script);
  assert.deepEqual(await contents(loaded.buffers.out), [2 ** awkwardNames.length - 1]);
  for (const [at, name] of awkwardNames.entries())
    assert.deepEqual([...(await script.readGlobal(name))], [2 ** at]);
});
