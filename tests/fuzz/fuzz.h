/* What libFuzzer calls with each input. Every target defines it, and tools/fuzz runs them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
