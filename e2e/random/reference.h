// OpenCL's atomics for the CPU, where only one work-item runs at a time.

#define atomic_add(pointer, value) __sync_fetch_and_add(pointer, value)
#define atomic_or(pointer, value) __sync_fetch_and_or(pointer, value)
#define atomic_and(pointer, value) __sync_fetch_and_and(pointer, value)

#define atomic_fetch_add_explicit(pointer, value, order) atomic_add((uint *)(pointer), value)
#define atomic_fetch_or_explicit(pointer, value, order) atomic_or((uint *)(pointer), value)
#define atomic_fetch_and_explicit(pointer, value, order) atomic_and((uint *)(pointer), value)

#define atomic_load(pointer) (*(volatile uint *)(pointer))
#define atomic_load_explicit(pointer, order) atomic_load(pointer)
