/* Compiles all that follows, up to avx2-end.h, for AVX2. On other architectures it does nothing. */
#pragma once

#ifdef __x86_64__
#include <immintrin.h>

#define USE_AVX2
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
/* GCC would pair up the halves of a board by way of the stack, and stall on reading them back. */
#pragma GCC optimize("no-tree-slp-vectorize")
#endif
#endif
