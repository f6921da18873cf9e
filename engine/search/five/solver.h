/* Proves victories by continuous fours (VCF) and, when thorough, by continuous threats (VCT). A
 * line ends with a five, or with a four that Black is forbidden to block. */
#pragma once

#include "engine/search/lines/solver.h"

extern const Prover five_prover;
