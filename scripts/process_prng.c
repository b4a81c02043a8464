/* Stands for bcryptprimitives.dll, which Rust's standard library needs and Wine 8 lacks. */
#include <stddef.h>

unsigned char SystemFunction036(void *bytes, unsigned long length); /* RtlGenRandom */

int ProcessPrng(void *bytes, size_t length) { return SystemFunction036(bytes, (unsigned long)length); }
