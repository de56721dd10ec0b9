import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { compileWgsl } from 'kernport';

test("the architecture page's listings are what the compiler prints", () => {
  const page = readFileSync(new URL('../../docs/architecture.md', import.meta.url), 'utf8');
  const [, ir] = /```llvm\n(.*?)```/s.exec(page);
  const [{ trace }] = compileWgsl(ir, {
    trace: true,
    variant: { kernel: 'copy', oneDispatch: true },
  }).kernels;
  const listings = [...page.matchAll(/```text (\w+)\n(.*?)```/gs)];
  assert.equal(listings.length, 4);
  for (const [, stage, listing] of listings) {
    const { text } = trace.stages.find(({ name }) => name === stage);
    assert.ok(text.includes(listing), `after ${stage} it prints:\n${text}`);
  }
});
