// The CPU device in Node.

import { connect } from 'kernport/cpu';

export async function open(options) {
  const device = await connect(options);
  return {
    run: (ir, job) => device.runJob(ir, job),
    close: () => device.destroy(),
  };
}
