/* Tournaments made without a log, for tests and benchmarks. */
#pragma once

#include "src/tournament/pairing/pairing.h"

/* It is running, and its id follows from `seed`. */
Tournament *field_new(Format format, int players, guint32 seed);
void field_free(Tournament *tournament);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tournament, field_free)

void field_enter(Tournament *tournament);
void field_name(Tournament *tournament, int player, const char *name);
void field_set_status(Tournament *tournament, int player, EntrantStatus status);

/* To the latest round. The pointer lasts until the next is added. */
PairedGame *field_add(Tournament *tournament, int black, int white, Basis basis, Winner winner);

/* Adds a round, with random results. */
void field_play(Tournament *tournament, const GArray *pairs, GRand *random);
