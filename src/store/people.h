/* The players we have met. Text that is read back is clean. */
#pragma once

#include "src/common/key.h"
#include "src/store/store.h"

typedef struct {
    Key key;
    char *name;
    char *address; /* or NULL */
    gboolean verified, muted, blocked;
} KnownPlayer;

void known_player_free(KnownPlayer *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KnownPlayer, known_player_free)

void store_save_player(Store *store, const KnownPlayer *player);

/* The same, but a crash within a second may lose it. A room filling up is then one write. */
void store_note_player(Store *store, const KnownPlayer *player);

KnownPlayer *store_find_player(Store *store, const Key *key); /* or NULL */
GPtrArray *store_blocked_players(Store *store);               /* of KnownPlayer */

/* Of KnownPlayer: those whose names look like this one, but for the blocked. */
GPtrArray *store_players_like(Store *store, const char *name);

/* Whether a name like this one belongs to another key that we met first, or have verified. */
gboolean store_name_has_other_key(Store *store, const char *name, const Key *key);
