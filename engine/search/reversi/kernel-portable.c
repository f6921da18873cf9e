#include "engine/search/reversi/tree.h"

const Kernel reversi_kernel_portable = {evaluate, search_node, challenge};
