/** Something to filter until the user picks a video: a sun that crosses the sky. */
export function movingScene(): MediaStream {
  const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 270 });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const sky = context.createLinearGradient(0, 0, 0, 200);
  sky.addColorStop(0, '#2850c0');
  sky.addColorStop(1, '#ffa060');

  const paint = (milliseconds: number) => {
    const angle = milliseconds / 1500;
    context.fillStyle = sky;
    context.fillRect(0, 0, 480, 200);
    context.fillStyle = '#fff0b0';
    context.beginPath();
    context.arc(240 + 170 * Math.sin(angle), 170 - 100 * Math.abs(Math.cos(angle)), 36, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = '#14644b';
    context.fillRect(0, 200, 480, 70);
    requestAnimationFrame(paint);
  };
  paint(0);
  return canvas.captureStream(30);
}
