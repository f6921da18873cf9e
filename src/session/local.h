/* Games played wholly on this computer. They are matches like any other: the second seat signs with
 * a stand-in key, derived from ours and from the rival's word, so the log, the clocks and the store
 * need nothing of their own for them. */
#pragma once

#include "engine/formats/saved.h"
#include "src/session/sessions.h"
#include "src/store/games.h"

/* Puts a new game on the board. An unfinished one that was there can be resumed. `names` are
 * ours and the rival's; the colour in `terms` is ours. */
void local_begin(Sessions *sessions, const Terms *terms, const char *rival,
                 const char *const names[2]);

/* The same, going on from the end of `line`, where we hold `colour`. */
gboolean local_play_on(Sessions *sessions, const SavedGame *line, Colour colour, const char *rival,
                       const char *const names[2], GError **error);

/* The same players and terms again, perhaps from the other seats. */
void local_begin_again(Session *session, gboolean change_seats);

/* The rival for whom `key` stands in, or NULL for anybody else's key. */
char *local_rival_of(Store *store, const Key *key);

/* Puts an unfinished game with that rival back on the board. */
gboolean local_resume(Sessions *sessions, const StoredGame *game, const char *rival,
                      GError **error);
