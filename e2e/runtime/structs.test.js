import assert from 'node:assert/strict';
import { test } from 'node:test';
import { device, irOf } from './support.js';

const source = `
  typedef struct { float3 at; uchar flags[2][2]; } Spot;
  struct Body { char tag; Spot spot; long id; half size; union { int bits; float mass; }; };
  typedef struct { int gain; double scale; uchar twice; } Settings;
  kernel void step(global struct Body *bodies, Settings settings) {
    global struct Body *body = bodies + get_global_id(0);
    body->spot.at *= (float)settings.scale;
    body->spot.flags[1][0] += body->tag;
    body->id += settings.gain << settings.twice;
  }
  kernel void spots(global Spot *spots) {}`;
const ir = irOf(source, '-g');
const program = await device.program(ir);

const flags = (value) => [
  [1, 2],
  [value, 4],
];
const body = { tag: -1, spot: { at: [1, 2, 3], flags: flags(3) }, id: 2n ** 60n, size: 0.5, mass: 2 };
const settings = { gain: 5, scale: 0.5, twice: true };
const stepped = { ...body, spot: { at: [0.5, 1, 1.5], flags: flags(2) }, id: 2n ** 60n + 10n, bits: 2 ** 30 };

test('arguments and buffers take and give plain objects', async () => {
  const bodies = device.buffer(program.struct('Body'), 3);
  await bodies.fill(body);
  await program.launch('step', { global: 1, args: { bodies: bodies.subarray(1), settings } });
  assert.deepEqual(await bodies.read({ origin: 1 }), [stepped, { ...body, bits: 2 ** 30 }]);
  assert.equal(bodies.byteLength, 3 * 64);
});

test('what was read can be written back, with the bits of a NaN', async () => {
  const { mass, ...rest } = body;
  const bodies = device.buffer(program.struct('Body'), [{ ...rest, bits: 0x7fc12345 }]);
  bodies.write(await bodies.read());
  assert.deepEqual(await bodies.read(), [{ ...rest, bits: 0x7fc12345, mass: Number.NaN }]);
});

test('a wrong field is named', async () => {
  const refused = (value, message) =>
    assert.throws(() => device.buffer(program.struct('Body'), [body, value]), { name: 'TypeError', message });
  refused({ ...body, tag: undefined }, 'Struct 1: it lacks `tag`.');
  refused({ ...body, mass: undefined }, 'Struct 1: it lacks `bits` or `mass`.');
  refused({ ...body, bits: 1 }, /`bits` and `mass`, which share their bytes but differ/);
  refused({ ...body, spot: { ...body.spot, place: 1 } }, /`spot` has no field `place`, only at, flags/);
  refused({ ...body, spot: { ...body.spot, at: [1, 2] } }, /`spot.at` must be a list of 3/);
  refused(
    { ...body, spot: { ...body.spot, flags: flags(256) } },
    /`spot.flags\[1\]\[0\]` must be .* fits u8/,
  );
  assert.throws(() => program.struct('body'), /No kernel takes a struct `body`. Known: Body, Settings, Spot/);

  const launch = (on, ...args) => on.launch('step', { global: 1, args });
  const spots = device.buffer(program.struct('Spot'), 2);
  await assert.rejects(
    launch(program, spots, settings),
    /`bodies`.*its structs have 64 bytes, but the buffer's 32/,
  );
  await assert.rejects(launch(program, null, { gain: 1 }), /argument `settings`.*it lacks `scale`/);
  await assert.rejects(launch(await device.program(irOf(source)), null, settings), /as from -g/);
});

test('a job takes and gives fields', async () => {
  const job = {
    structBuffers: { bodies: { type: 'Body', data: [{ ...body, id: String(body.id) }] } },
    launches: [{ kernel: 'step', global: [1], args: [{ buffer: 'bodies' }, { struct: settings }] }],
  };
  assert.deepEqual((await device.runJob(ir, job)).structBuffers, { bodies: [stepped] });
  assert.throws(() => device.loadJob(job), /needs its program/);
  const load = (bodies) => () => device.loadJob({ ...job, structBuffers: { bodies } }, program);
  assert.throws(load({ type: 'Body', data: [{}] }), /`structBuffers.bodies.data\[0\]`: it lacks `tag`/);
  assert.throws(load({ type: 'Body', length: 2 ** 25 }), /take 2147483648 bytes, but the limit/);
});
