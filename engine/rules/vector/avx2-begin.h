/* Compiles all that follows, up to avx2-end.h, for AVX2, or for AVX-512 if WANT_AVX512 is defined.
 * On other architectures it does nothing. */
#pragma once

#ifdef __x86_64__
#include <immintrin.h>

#define USE_AVX2
#ifdef WANT_AVX512
#define USE_AVX512
#define AVX_TARGET "avx512bw,avx512cd,avx512dq,avx512vl,avx512vbmi2,avx512vpopcntdq,bmi,bmi2,popcnt"
#else
#define AVX_TARGET "avx2,bmi,bmi2,popcnt"
#endif
#define AVX_PRAGMA(words) _Pragma(#words)
#define AVX_EXPANDED_PRAGMA(words) AVX_PRAGMA(words)

#ifdef __clang__
AVX_EXPANDED_PRAGMA(clang attribute push(__attribute__((target(AVX_TARGET))), apply_to = function))
#else
AVX_EXPANDED_PRAGMA(GCC target(AVX_TARGET))
/* GCC would pair up the halves of a board by way of the stack, and stall on reading them back. */
#pragma GCC optimize("no-tree-slp-vectorize")
#endif
#endif
