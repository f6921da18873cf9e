/* The tournaments in this user's profiles, read without joining a network. `profile` is a name, or
 * NULL for all of them. */
#pragma once

#include "src/store/tournaments.h"
#include "src/tournament/ledger.h"

/* Calls `visit` once for each. A profile that cannot be read is an error, after the rest. */
typedef void (*StoredVisitor)(const StoredTournament *tournament, gpointer data);
gboolean offline_tournaments_list(const char *profile, StoredVisitor visit, gpointer data,
                                  GError **error);

/* By its title, or the start of its id. */
Ledger *offline_tournaments_find(const char *profile, const char *wanted, GError **error);
