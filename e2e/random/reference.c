// Runs the generated kernels on the CPU. A work-item is a coroutine, and a barrier hands over to the next.
//
// The arguments name the kernels. For each, standard input has these words: the number of groups, their size,
// and each buffer after its length. Standard output gets the buffers' final contents.

#define _XOPEN_SOURCE 700
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <ucontext.h>

#define OPENCL __attribute__((overloadable))

enum { BUFFERS = 4, MAX_GROUP_SIZE = 1024, STACK = 1 << 18 };

typedef void Kernel(unsigned *, unsigned *, unsigned *, unsigned *);

static Kernel *kernel;
static unsigned *buffers[BUFFERS];
static size_t group_size, group, item, running;
static ucontext_t scheduler, items[MAX_GROUP_SIZE];
static bool has_returned[MAX_GROUP_SIZE];
static char stacks[MAX_GROUP_SIZE][STACK];

OPENCL size_t get_global_id(unsigned dimension) { return group * group_size + item; }
OPENCL size_t get_local_id(unsigned dimension) { return item; }
OPENCL size_t get_group_id(unsigned dimension) { return group; }
OPENCL void barrier(unsigned flags) { swapcontext(&items[item], &scheduler); }

static void run_item(void) {
  kernel(buffers[0], buffers[1], buffers[2], buffers[3]);
  has_returned[item] = true;
  running--;
}

static void run_group(void) {
  for (item = 0; item < group_size; item++) {
    getcontext(&items[item]);
    items[item].uc_stack = (stack_t){.ss_sp = stacks[item], .ss_size = STACK};
    items[item].uc_link = &scheduler;
    makecontext(&items[item], run_item, 0);
    has_returned[item] = false;
  }
  for (running = group_size; running > 0;)
    for (item = 0; item < group_size; item++)
      if (!has_returned[item])
        swapcontext(&scheduler, &items[item]);
}

static unsigned read_word(void) {
  unsigned word;
  if (fread(&word, sizeof word, 1, stdin) != 1)
    exit(1);
  return word;
}

static void run_launch(void) {
  size_t groups = read_word(), lengths[BUFFERS];
  group_size = read_word();
  for (int i = 0; i < BUFFERS; i++) {
    lengths[i] = read_word();
    buffers[i] = calloc(lengths[i], sizeof(unsigned));
    for (size_t at = 0; at < lengths[i]; at++)
      buffers[i][at] = read_word();
  }
  for (group = 0; group < groups; group++)
    run_group();
  for (int i = 0; i < BUFFERS; i++) {
    fwrite(buffers[i], sizeof(unsigned), lengths[i], stdout);
    free(buffers[i]);
  }
}

int main(int count, char **arguments) {
  void *program = dlopen(NULL, RTLD_NOW);
  for (int i = 1; i < count; i++) {
    kernel = (Kernel *)dlsym(program, arguments[i]);
    run_launch();
  }
}
