// Compares a job's results with a case's expectations, by the rules in e2e/cases/README.md.

import { channelTypes } from '../../dist/webgpu/formats.js';
import { encode, halfValue } from '../../dist/webgpu/scalars.js';

/** What is wrong, in words. */
export function compare(job, { buffers, images, stdout, warnings, findings = [] }) {
  if (job.finding) return missingFinding(job.finding, findings);
  const problems = [
    ...warnings,
    ...findings.map(({ kind, source, message }) => `${kind} at line ${source?.line}: ${message}`),
  ];
  for (const [name, expectation] of Object.entries(job.expect)) {
    const isBuffer = Object.hasOwn(buffers, name);
    const type = isBuffer ? job.buffers[name].type : channelTypes[job.images[name].channelType].scalar;
    const wrong = mismatches(type, isBuffer ? buffers[name] : images[name], expectation);
    if (wrong.length > 0) problems.push(`${name}: ${wrong.length} wrong: ${wrong.slice(0, 4).join(', ')}`);
  }

  const printed = stdout === '' ? [] : stdout.replace(/\n$/, '').split('\n').sort();
  const expected = (job.stdout ?? []).toSorted();
  const first = [...printed, undefined].findIndex((line, index) => line !== expected[index]);
  if (first >= 0) {
    const [got, wanted] = [printed[first], expected[first]].map((line) => JSON.stringify(line) ?? 'nothing');
    problems.push(`printed ${got}, expected ${wanted} (${printed.length} lines of ${expected.length})`);
  }
  return problems;
}

function missingFinding({ kind, lines }, findings) {
  const isFound = findings.some((finding) => finding.kind === kind && lines.includes(finding.source?.line));
  return isFound ? [] : [`no ${kind} at line ${lines.join(' or ')} among ${JSON.stringify(findings)}`];
}

function mismatches(type, got, { data, ulp = 0, abs, rel }) {
  if (got.length !== data.length) return [`length ${got.length}, expected ${data.length}`];
  const want = encode(type, data);
  const value = (array, index) => (type === 'f16' ? halfValue(array[index]) : array[index]);
  const wrong = [];
  for (let index = 0; index < got.length; index++) {
    const [a, b] = [value(got, index), value(want, index)];
    if (data[index] === null || a === b || (Number.isNaN(a) && Number.isNaN(b))) continue;
    const steps = ordinal(type, got, index) - ordinal(type, want, index);
    const error = Math.abs(Number(a - b));
    const near = (steps <= ulp && steps >= -ulp) || error <= abs || error <= rel * Math.abs(Number(b));
    if (near && Number.isFinite(Number(a)) && Number.isFinite(Number(b))) continue;
    wrong.push(`[${index}] is ${a}, expected ${b}`);
  }
  return wrong;
}

/** Numbers the values of a type so that neighbours differ by one. */
function ordinal(type, array, index) {
  if (type[0] !== 'f') return BigInt(array[index]);
  const Bits = { f16: Int16Array, f32: Int32Array, f64: BigInt64Array }[type];
  const bits = BigInt(new Bits(array.buffer, array.byteOffset, array.length)[index]);
  return bits < 0n ? -BigInt.asUintN(Bits.BYTES_PER_ELEMENT * 8 - 1, bits) : bits;
}
