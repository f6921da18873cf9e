#define WANT_AVX512
#include "engine/rules/vector/avx2-begin.h"

#include "engine/search/reversi/tree.h"

const Kernel reversi_kernel_avx512 = {evaluate, search_node, challenge};

#include "engine/rules/vector/avx2-end.h"
