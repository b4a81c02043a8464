// Linked into every C and C++ program: its calls to the worker, and what the toolchain has no library for.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __wasm__
#define FROM_WORKER(name) __attribute__((import_module("dedale"), import_name(name)))
#define TO_WORKER(name) __attribute__((export_name(name)))
#else
#define FROM_WORKER(name)
#define TO_WORKER(name)
#endif

FROM_WORKER("refuel") int __dedale_refuel(void);
FROM_WORKER("grow") void __dedale_grow(intptr_t bytes);
FROM_WORKER("throw") _Noreturn void __dedale_throw(void);

// Every loop calls this now and then: see fuel.js.
TO_WORKER("refuel") int __dedale_call_refuel(void) {
    return __dedale_refuel();
}

void *__real_sbrk(intptr_t bytes);

void *__wrap_sbrk(intptr_t bytes) {
    __dedale_grow(bytes);
    return __real_sbrk(bytes);
}

// For `system("pause")`, which fails on a judge too.
__attribute__((weak)) int system(const char *command) {
    (void)command;
    return -1;
}

// Exceptions can be thrown, but nothing can unwind the stack to catch them.

struct type_info {
    const void *methods;
    const char *mangled_name;
};

void *__cxa_allocate_exception(size_t size) {
    return malloc(size);
}

void __cxa_free_exception(void *exception) {
    free(exception);
}

_Noreturn void __cxa_throw(void *exception, const struct type_info *type, void *destructor) {
    (void)exception, (void)destructor;
    const char *name = type->mangled_name;
    int is_standard = strncmp(name, "St", 2) == 0;
    name += is_standard ? 2 : 0;
    name += strspn(name, "0123456789");
    fprintf(stderr, "terminate called after throwing an instance of '%s%s'\n", is_standard ? "std::" : "", name);
    __dedale_throw();
}

_Noreturn void __cxa_rethrow(void) {
    __dedale_throw();
}

// The handlers that `-fsanitize` calls, in UndefinedBehaviorSanitizer's words, which the engine reads.

struct place {
    const char *file;
    uint32_t line, column;
};

struct type {
    uint16_t kind;
    // Whether it is signed, then the logarithm of its width.
    uint16_t info;
    char name[];
};

struct check {
    struct place place;
    const struct type *types[2];
};

// A value wider than a pointer comes by its address.
static long long value_of(const struct type *type, uintptr_t value) {
    int is_signed = type->info & 1, bits = 1 << (type->info >> 1);
    if (bits > 32) return *(const long long *)value;
    return is_signed ? (long long)(int32_t)(value << (32 - bits)) >> (32 - bits) : (long long)value;
}

#define FAIL(check, words, ...)                                                                         \
    do {                                                                                                \
        fprintf(stderr, "%s:%u:%u: runtime error: " words "\n", (check)->place.file, (check)->place.line, \
                (check)->place.column, ##__VA_ARGS__);                                                  \
        abort();                                                                                        \
    } while (0)

#define OVERFLOW_HANDLER(operation, sign)                                                                     \
    void __ubsan_handle_##operation##_overflow_abort(const struct check *check, uintptr_t a, uintptr_t b) {  \
        const struct type *type = check->types[0];                                                            \
        FAIL(check, "signed integer overflow: %lld " sign " %lld cannot be represented in type %s",           \
             value_of(type, a), value_of(type, b), type->name);                                               \
    }

OVERFLOW_HANDLER(add, "+")
OVERFLOW_HANDLER(sub, "-")
OVERFLOW_HANDLER(mul, "*")

void __ubsan_handle_negate_overflow_abort(const struct check *check, uintptr_t a) {
    const struct type *type = check->types[0];
    FAIL(check, "negation of %lld cannot be represented in type %s", value_of(type, a), type->name);
}

void __ubsan_handle_divrem_overflow_abort(const struct check *check, uintptr_t a, uintptr_t b) {
    const struct type *type = check->types[0];
    if (value_of(type, b) == 0) FAIL(check, "division by zero");
    FAIL(check, "division of %lld by -1 cannot be represented in type %s", value_of(type, a), type->name);
}

void __ubsan_handle_shift_out_of_bounds_abort(const struct check *check, uintptr_t a, uintptr_t b) {
    (void)a;
    long long exponent = value_of(check->types[1], b);
    const struct type *type = check->types[0];
    if (exponent < 0) FAIL(check, "shift exponent %lld is negative", exponent);
    FAIL(check, "shift exponent %lld is too large for %d-bit type %s", exponent, 1 << (type->info >> 1), type->name);
}

void __ubsan_handle_out_of_bounds_abort(const struct check *check, uintptr_t index) {
    FAIL(check, "index %lld out of bounds for type %s", value_of(check->types[1], index), check->types[0]->name);
}

void __ubsan_handle_type_mismatch_v1_abort(const struct check *check, uintptr_t pointer) {
    (void)pointer;
    FAIL(check, "load of null pointer of type %s", check->types[0]->name);
}

void __ubsan_handle_missing_return(const struct check *check) {
    FAIL(check, "execution reached the end of a value-returning function without returning a value");
}
