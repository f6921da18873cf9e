/* The vector instructions that the searches can use, which are chosen at run time. */
#pragma once

#include "engine/rules/vector/avx2.h"

typedef enum { PROCESSOR_PLAIN, PROCESSOR_AVX2, PROCESSOR_AVX512 } Processor;

/* The best that may run here. All before it may too. */
static inline Processor processor_best(void)
{
    if (!avx2_usable())
        return PROCESSOR_PLAIN;
#ifdef __x86_64__
    /* The first processors with AVX-512 slow their clocks for it. They lack VBMI2. */
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vpopcntdq"))
        return PROCESSOR_AVX512;
#endif
    return PROCESSOR_AVX2;
}
