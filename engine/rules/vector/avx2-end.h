/* The last line of a file that includes avx2-begin.h. */
#pragma once

#if defined(USE_AVX2) && defined(__clang__)
#pragma clang attribute pop
#endif
