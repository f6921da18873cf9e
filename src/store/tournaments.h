/* The logs of the tournaments that this player runs or plays in. */
#pragma once

#include "src/common/key.h"
#include "src/store/store.h"
#include "src/tournament/tournament.h"

/* What is kept beside a log. */
typedef struct {
    int wanted;
    Instant changed; /* when the log last grew; zeros in a database from before that was kept */
    Milliseconds run;
} TournamentNotes;

/* Writes `entries` (of GBytes) from position `first` on, in place of any that were there, and the
 * results that they brought: all or nothing. */
gboolean store_save_tournament(Store *store, const Tournament *tournament, TournamentNotes notes,
                               const GPtrArray *entries, guint first);

/* Of GBytes; empty for an unknown tournament. */
GPtrArray *store_tournament_entries(Store *store, const Hash *id);

typedef struct {
    Hash id;
    char *title;
    gint64 date; /* when it last changed here */
    gboolean finished;
    TournamentNotes notes;
} StoredTournament;

/* Of StoredTournament, the last to be created or joined first. */
GPtrArray *store_tournaments(Store *store);

/* The game with `opponent` whose header ends in `pairing`; FALSE if there is none. */
gboolean store_find_paired(Store *store, const Key *opponent, const char *pairing, Hash *match);

/* Leaves an unfinished game as it is, never to be resumed. Returns whether it was still open. */
gboolean store_close_game(Store *store, const Hash *match);
