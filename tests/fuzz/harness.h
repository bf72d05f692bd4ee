#ifndef HARNESS_H
#define HARNESS_H

#include <stddef.h>
#include <stdint.h>

/* Aborts if these bytes lead the solver into a fault. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
