// `checkJob`, and the contents of what it accepts.

import assert from 'node:assert/strict';
import { checkJob } from 'kernport/webgpu';
import { valueCount } from '../../../dist/webgpu/formats.js';
import { bufferContents, bufferLength, imageContents } from '../../../dist/webgpu/job/contents.js';
import { mutator } from '../mutate.js';
import { jobs } from '../seeds.js';

const mutate = mutator(jobs);
const cheap = 1 << 12;

export const clear = /^(A job must be an object|The job's `|The job's buffers and images take \S+ bytes)/;

export function make(random) {
  return mutate(random, random.pick(jobs));
}

export function run(value) {
  const { buffers = {}, images = {} } = checkJob(value);
  for (const buffer of Object.values(buffers)) {
    if (bufferLength(buffer) <= cheap) assert.equal(bufferContents(buffer).length, bufferLength(buffer));
  }
  for (const image of Object.values(images)) {
    if (valueCount(image) <= cheap) assert.equal(imageContents(image).length, valueCount(image));
  }
}
