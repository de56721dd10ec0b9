// C++ exceptions for host code. Clang's C++ library is built without them, so this has the part of the Itanium ABI
// that WebAssembly's exception handling calls: the engine unwinds, and each handler asks whether it matches.

#include <cstdint>
#include <cstdlib>
#include <exception>
#include <typeinfo>

__asm__(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");

namespace {

// It stands before the thrown object.
struct alignas(16) Exception {
  const std::type_info *type;
  // On WebAssembly a destructor returns `this`.
  void *(*destroy)(void *);
  // The object as the matching handler wants it, such as one of its bases.
  void *adjusted;
  Exception *caughtEarlier;
  int handlers;
  bool isRethrown;
};

// The virtual functions of every `type_info` in libc++abi.
struct TypeMatcher {
  virtual ~TypeMatcher();
  virtual void unused1() const;
  virtual void unused2() const;
  virtual bool canCatch(const std::type_info *thrown, void *&object) const;
};

Exception *caught, *lastThrown;

bool matches(const std::type_info *wanted, Exception *exception) {
  void *object = exception + 1;
  if (wanted && !reinterpret_cast<const TypeMatcher *>(wanted)->canCatch(exception->type, object)) return false;
  exception->adjusted = object;
  return true;
}

// Reads a number in LEB128.
intptr_t readNumber(const uint8_t *&next, bool isSigned = false) {
  uintptr_t number = 0;
  int bits = 0;
  do {
    number |= uintptr_t(*next & 0x7f) << bits;
    bits += 7;
  } while (*next++ & 0x80);
  return isSigned && bits < 32 && next[-1] & 0x40 ? number | ~uintptr_t(0) << bits : number;
}

} // namespace

extern "C" {

// Clang's code says here which handler is asking, and reads which of its clauses matched.
struct {
  uintptr_t handler;
  const uint8_t *table;
  intptr_t clause;
} __wasm_lpad_context;

void *__cxa_allocate_exception(size_t size) noexcept {
  auto *exception = static_cast<Exception *>(calloc(1, sizeof(Exception) + size));
  if (!exception) abort();
  return exception + 1;
}

void __cxa_free_exception(void *object) noexcept { free(static_cast<Exception *>(object) - 1); }

void __cxa_throw(void *object, std::type_info *type, void *(*destroy)(void *)) {
  lastThrown = static_cast<Exception *>(object) - 1;
  lastThrown->type = type;
  lastThrown->destroy = destroy;
  __builtin_wasm_throw(0, lastThrown);
}

void __cxa_rethrow() {
  if (!caught) std::terminate();
  caught->isRethrown = true;
  __builtin_wasm_throw(0, lastThrown = caught);
}

void *__cxa_get_exception_ptr(Exception *exception) noexcept { return exception->adjusted; }

void *__cxa_begin_catch(Exception *exception) noexcept {
  if (exception->handlers++ == 0) {
    exception->caughtEarlier = caught;
    caught = exception;
  }
  exception->isRethrown = false;
  return exception->adjusted;
}

void __cxa_end_catch() {
  Exception *exception = caught;
  if (--exception->handlers > 0) return;
  caught = exception->caughtEarlier;
  if (exception->isRethrown) return;
  if (exception->destroy) exception->destroy(exception + 1);
  free(exception);
}

// The table has a header, each handler's first clause, the clauses as linked lists, and their types backwards.
int _Unwind_CallPersonality(Exception *exception) {
  const uint8_t *next = __wasm_lpad_context.table + 1;
  const bool hasTypes = *next++ != 0xff;
  const uintptr_t typesOffset = hasTypes ? readNumber(next) : 0;
  auto *types = reinterpret_cast<const std::type_info *const *>(next++ + typesOffset);
  const uintptr_t handlersSize = readNumber(next);
  const uint8_t *clauses = next + handlersSize;
  intptr_t first = 0;
  for (uintptr_t handler = 0; handler <= __wasm_lpad_context.handler; handler++) {
    readNumber(next);
    first = readNumber(next);
  }

  __wasm_lpad_context.clause = 0;
  for (const uint8_t *clause = first ? clauses + first - 1 : nullptr; clause;) {
    const intptr_t type = readNumber(clause, true);
    if (type > 0 && matches(types[-type], exception)) {
      __wasm_lpad_context.clause = type;
      break;
    }
    const uint8_t *link = clause;
    const intptr_t distance = readNumber(clause, true);
    clause = distance ? link + distance : nullptr;
  }
  return 0;
}

// The worker calls this when an exception leaves `main`.
__attribute__((export_name("describe_uncaught"))) const char *describeUncaught() {
  const bool isStandard = matches(&typeid(std::exception), lastThrown);
  return isStandard ? static_cast<std::exception *>(lastThrown->adjusted)->what() : lastThrown->type->name();
}
}
