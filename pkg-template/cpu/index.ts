export * from '../webgpu/common.js';
export { type ConnectOptions, connect, type Device } from './connect.js';
