// Does what its first argument says: uses the system, or goes wrong.
#include <assert.h>
#include <stdexcept>
#include <pthread.h>

extern "C" int copy_file(const char *from, const char *to);

__global__ void greet(int *data, int limit) {
  assert(threadIdx.x < limit);
  printf("thread %d\n", data[threadIdx.x] = threadIdx.x);
}
__global__ void follow(int **table) { *table[0] = 1; }

struct Noisy {
  ~Noisy() { puts("unwound"); }
};

__attribute__((noinline)) int poke(int *pointer) { return *pointer; }
__attribute__((noinline)) int descend(volatile int *depth) {
  volatile int here[100] = {*depth};
  return descend(here) + here[1];
}
__attribute__((noinline)) void raise(const char *text) {
  Noisy noisy;
  throw std::range_error(text);
}

int main(int argc, char **argv) {
  auto asks = [&](const char *mode) { return !strcmp(argv[1], mode); };
  int *data, host[2] = {};
  cudaMalloc(&data, 8);
  if (asks("echo")) {
    char line[100];
    printf("%s %s", argv[2], fgets(line, sizeof line, stdin));
    greet<<<1, 1>>>(data, 1);
    printf("from the device: ");
    cudaDeviceSynchronize();
    fputs("to stderr\n", stderr);
    exit(7);
  }
  if (asks("copy")) return copy_file(argv[2], argv[3]);
  if (asks("catch")) try {
      try {
        raise("caught");
      } catch (int) {
      } catch (...) {
        throw;
      }
    } catch (const std::exception &error) {
      puts(error.what());
    }
  if (asks("assert")) greet<<<1, 2>>>(data, 1);
  if (asks("stray")) greet<<<1, 1>>>(host, 1);
  if (asks("overrun")) greet<<<1, 3>>>(data, 3);
  if (asks("follow")) follow<<<1, 1>>>((int **)data);
  if (asks("huge")) cudaMalloc(&data, 3u << 30);
  if (asks("throw")) raise("no one listens");
  if (asks("null")) return poke((int *)argv[argc]);
  if (asks("device pointer")) return poke(data);
  if (asks("descend")) return descend(host);
  if (pthread_t thread; asks("thread")) pthread_create(&thread, nullptr, nullptr, nullptr);
  if (asks("abort")) abort();
  if (asks("spin"))
    for (volatile int spins = puts("spinning"); spins || !spins;) {}
  while (asks("flood")) puts("more");
  cudaDeviceSynchronize();
  puts(cudaGetErrorName(cudaGetLastError()));
}
