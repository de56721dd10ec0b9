// A whole program: main() runs as WebAssembly, and its kernel on the device.

#include <stdio.h>
#include <stdlib.h>

__global__ void escape(int *steps, int width, int height, int limit) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  float cx = 2.8f * x / width - 2.1f, cy = 2.2f * (y + 0.5f) / height - 1.1f;
  float re = 0, im = 0;
  int count = 0;
  for (; count < limit && re * re + im * im < 4; count++) {
    float next = re * re - im * im + cx;
    im = 2 * re * im + cy;
    re = next;
  }
  steps[y * width + x] = count;
}

int main(int argc, char **argv) {
  const int width = 44, height = 13;
  int limit = argc > 1 ? atoi(argv[1]) : 30;
  int steps[height][width], *onDevice;
  cudaMalloc(&onDevice, sizeof steps);

  dim3 block(16, 16), grid((width + 15) / 16, (height + 15) / 16);
  escape<<<grid, block>>>(onDevice, width, height, limit);
  cudaMemcpy(steps, onDevice, sizeof steps, cudaMemcpyDeviceToHost);
  cudaFree(onDevice);

  for (auto &row : steps) {
    for (int count : row)
      putchar(count == limit ? '#' : count > 7 ? '+' : count > 3 ? '.' : ' ');
    putchar('\n');
  }
}
