// The CPU device in Node.

import { connect } from 'kernport/cpu';

export async function open() {
  const device = await connect();
  return {
    maxGroupItems: device.limits.maxWorkGroupSize,
    run: (ir, job) => device.runJob(ir, job),
    close: () => device.destroy(),
  };
}
