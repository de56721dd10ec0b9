// The CPU device in Node.

import { connect } from 'kernport/cpu';

export async function open(options) {
  const device = await connect(options);
  return {
    maxGroupItems: device.limits.maxWorkGroupSize,
    run: (ir, job) => device.runJob(ir, job),
    close: () => device.destroy(),
  };
}
