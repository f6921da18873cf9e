/* Whether code between avx2-begin.h and avx2-end.h may run here. */
#pragma once

#include <stdbool.h>

static inline bool avx2_usable(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}
