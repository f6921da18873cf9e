/* A match in about a tenth of its size. Each log is a hash chain, so the signature on its last
 * entry vouches for all before it, and most of an entry follows from its place. */
#pragma once

#include "src/match/match.h"

GBytes *proof_write(const Match *match);

/* Checks it as fully as a record. The entries of the match that it gives lack most of their
 * signatures, so they must not be stored or sent. */
Match *proof_read(GBytes *proof, GError **error);
