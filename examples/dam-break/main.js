// A dam breaks in a channel 100 m long. This prints the water after six seconds, and what a gauge saw.

import { readFileSync } from 'node:fs';
import { clang } from 'kernport/clang';
import { connect } from 'kernport/webgpu';

const [width, height] = [200, 8];
const basin = { size: [width, height], spacing: 0.5, gravity: 9.81 };
const seconds = 6;
const gaugeCell = 130;
const stepsPerBatch = 20;

const device = await connect();
const program = await device.program(await clang(readFileSync(new URL('water.cl', import.meta.url))));

let cells = device.buffer(program.struct('Cell'), width * height);
let next = device.buffer(program.struct('Cell'), width * height);
const clock = device.buffer(program.struct('Clock'), [{ time: 0, step: 0, end: seconds }]);
const fastest = device.buffer('u32', 1);
const gauge = device.buffer(program.struct('Cell'), stepsPerBatch);

// The reservoir is the left half.
await cells.fill({ depth: 1, flow: [0, 0] });
await cells.fill({ depth: 2, flow: [0, 0] }, { size: [width / 2, height], pitch: width });

/** Calls take effect in their order, so nothing here waits. */
function step(index) {
  const calls = [
    fastest.fill(0),
    program.launch('find_fastest', { global: width * height, args: { cells, basin, fastest } }),
    program.launch('tick', { global: 1, args: { clock, basin, fastest } }),
    program.launch('advance', { global: [width, height], args: { cells, next, basin, clock } }),
    device.copy(next.subarray(gaugeCell, gaugeCell + 1), gauge.subarray(index)),
  ];
  [cells, next] = [next, cells];
  return Promise.all(calls);
}

let highest = 0;
for (let time = 0; time < seconds; ) {
  await Promise.all(Array.from({ length: stepsPerBatch }, (_, index) => step(index)));
  highest = Math.max(highest, ...(await gauge.read()).map(({ depth }) => depth));
  [{ time }] = await clock.read();
}

const row = await cells.read({ origin: [0, height / 2], size: width, pitch: width });
for (let x = 0; x < width; x += 10) {
  const { depth } = row[x];
  console.log(
    `${String(x * basin.spacing).padStart(3)} m ${depth.toFixed(3)} ${'#'.repeat(Math.round(depth * 25))}`,
  );
}
const mean = (await cells.read()).reduce((sum, { depth }) => sum + depth, 0) / cells.length;
console.log(`Mean depth: ${mean.toFixed(4)} m`);
console.log(`Highest at the gauge: ${highest.toFixed(3)} m`);
device.destroy();
