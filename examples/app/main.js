import { connect } from 'kernport/webgpu';
import kernels from './saxpy.cl';

const device = await connect();
const program = await device.program(kernels);
const x = device.buffer(Float32Array.of(1, 2, 3, 4));
const y = device.buffer(Float32Array.of(10, 20, 30, 40));
await program.launch('saxpy', { global: [4], args: { y, x, a: 2.5 } });

document.querySelector('output')?.append((await y.read()).join(' '));
