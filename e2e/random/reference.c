// Runs the generated kernels on the CPU, and prints each one's buffers as a line of numbers.
// A work-item is a coroutine, and a barrier hands over to the next.

#define _XOPEN_SOURCE 700
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

#define OPENCL __attribute__((overloadable))

enum { GROUPS = 2, GROUP_SIZE = 8, INPUTS = 64, OUTPUTS = 192, SPARES = 130, STACK = 1 << 18 };

typedef void Kernel(const unsigned *in, unsigned *out, unsigned *spare);
extern Kernel KERNELS;

static _Alignas(16) unsigned in[INPUTS], written[OUTPUTS + SPARES];
static ucontext_t scheduler, items[GROUP_SIZE];
static char stacks[GROUP_SIZE][STACK];
static Kernel *kernel;
static size_t group, item;
static unsigned running;

OPENCL size_t get_global_id(unsigned dimension) { return group * GROUP_SIZE + item; }
OPENCL size_t get_local_id(unsigned dimension) { return item; }
OPENCL size_t get_group_id(unsigned dimension) { return group; }
OPENCL void barrier(unsigned flags) { swapcontext(&items[item], &scheduler); }

static void run_item(void) {
  kernel(in, written, written + OUTPUTS);
  running &= ~(1u << item);
}

static void run_group(void) {
  for (item = 0; item < GROUP_SIZE; item++) {
    getcontext(&items[item]);
    items[item].uc_stack = (stack_t){.ss_sp = stacks[item], .ss_size = STACK};
    items[item].uc_link = &scheduler;
    makecontext(&items[item], run_item, 0);
  }
  for (running = (1u << GROUP_SIZE) - 1; running;)
    for (item = 0; item < GROUP_SIZE; item++)
      if (running >> item & 1)
        swapcontext(&scheduler, &items[item]);
}

// The arguments are the inputs.
int main(int count, char **arguments) {
  for (int i = 0; i < INPUTS; i++)
    in[i] = strtoul(arguments[i + 1], NULL, 10);
  Kernel *kernels[] = {KERNELS};
  for (size_t k = 0; k < sizeof kernels / sizeof *kernels; k++) {
    kernel = kernels[k];
    memset(written, 0, sizeof written);
    for (group = 0; group < GROUPS; group++)
      run_group();
    for (int i = 0; i < OUTPUTS + SPARES; i++)
      printf(i ? " %u" : "%u", written[i]);
    putchar('\n');
  }
}
