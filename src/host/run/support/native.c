/* Linked into C and C++ programs. It tells a full stack from any other segmentation fault, and it keeps
   temporary files where a confined program may have them. */

#if defined(__unix__) || defined(__APPLE__)
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

static uintptr_t stack_top;
static char spare_stack[1 << 16];

static void on_fault(int number, siginfo_t *fault, void *context) {
    static const char message[] = "\nstack overflow\n";
    const uintptr_t slack = 1 << 20, largest_frame = 64 << 20;
    uintptr_t depth = stack_top - (uintptr_t)fault->si_addr;
    struct rlimit stack;
    (void)context;
    /* A bare system call, since the program may have a global variable named `write`. */
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && depth > stack.rlim_cur - slack &&
        depth < stack.rlim_cur + largest_frame)
        syscall(SYS_write, 2, message, sizeof message - 1);
    /* The handler has been reset, so this is fatal once it returns. */
    raise(number);
}

__attribute__((constructor)) static void guard_stack(void) {
    static stack_t spare;
    static struct sigaction action;
    stack_top = (uintptr_t)__builtin_frame_address(0);
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    if (sigaltstack(&spare, 0) == 0) sigaction(SIGSEGV, &action, 0);
}

#ifdef __linux__
#include <fcntl.h>

/* The C library's own ignores TMPDIR. Weak, since the program may use the name for something else. */
__attribute__((weak)) FILE *tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    int descriptor = mkstemp(name);
    if (descriptor < 0) return 0;
    syscall(SYS_unlinkat, AT_FDCWD, name, 0);
    return fdopen(descriptor, "w+");
}
#endif
#endif
