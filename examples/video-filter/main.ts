import { connect, type DeviceImage } from 'kernport/webgpu';
import kernels from './cartoon.cl';
import { movingScene } from './scene';

const video = document.querySelector('video') as HTMLVideoElement;
const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const input = (name: string) => document.querySelector(`[name=${name}]`) as HTMLInputElement;

function report(problem: unknown): void {
  document.querySelector('[role=alert]')?.replaceChildren(String(problem));
}

async function start(): Promise<void> {
  const device = await connect();
  const program = await device.program(kernels);
  let images: { frame: DeviceImage; result: DeviceImage } | undefined;

  async function filterFrame(): Promise<void> {
    const size = [video.videoWidth, video.videoHeight];
    if (images?.frame.size.join() !== size.join()) {
      images?.frame.destroy();
      images?.result.destroy();
      images = { frame: device.image(video), result: device.image({ size }) };
      Object.assign(canvas, { width: video.videoWidth, height: video.videoHeight });
    }
    images.frame.write(video);
    const look = { levels: input('levels').valueAsNumber, ink: input('ink').valueAsNumber };
    await Promise.all([
      program.launch('cartoon', { global: size, args: { ...images, look } }),
      device.draw(canvas, images.result),
    ]);
    // A slow device skips frames, and does not fall behind.
    await device.finish();
    report('');
  }

  const onFrame = () => {
    filterFrame()
      .catch(report)
      .then(() => video.requestVideoFrameCallback(onFrame));
  };
  video.requestVideoFrameCallback(onFrame);
  for (const name of ['levels', 'ink']) {
    input(name).addEventListener('input', () => video.paused && filterFrame().catch(report));
  }
  video.srcObject = movingScene();
}

input('file').addEventListener('change', () => {
  const file = input('file').files?.[0];
  if (!file) return;
  report('');
  URL.revokeObjectURL(video.src);
  video.srcObject = null;
  video.src = URL.createObjectURL(file);
});
video.addEventListener('error', () => report('This browser cannot play that file.'));

start().catch(report);
