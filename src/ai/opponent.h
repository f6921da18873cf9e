/* Anything that chooses moves: our own computer player at some level, or an outside program.
 *
 * An opponent is named by a spec: "level:N", or "PROTOCOL:COMMAND" with gtp, nboard or gomocup.
 * Calls block, and one thread at a time may make them; none needs a main loop. */
#pragma once

#include "engine/search/search.h"

#include <gio/gio.h>

/* How long an outside program may take past its time before it counts as hung, and to start. */
enum { OPPONENT_GRACE_SECONDS = 10 };

typedef struct Opponent Opponent;

typedef struct {
    Position start;
    const Action *actions; /* all since the start, forced passes included */
    guint count;

    /* An outside program is given its `seconds`, `depth` and `threads`, where its protocol can. The
     * level comes from the spec, and `stop` from the cancellable. */
    SearchRequest search;
    double clock; /* seconds left for the whole game; 0 without a clock */
} MoveRequest;

/* 0 for the spec of an outside program, or a malformed one. */
int opponent_level(const char *spec);

/* Whether the spec is well formed, and could play a game that begins at `start`. Starts nothing. */
gboolean opponent_check(const char *spec, const Position *start, GError **error);

/* For people: "Computer 3", or the program's file name. */
char *opponent_title(const char *spec);

/* Quick: the work of starting waits for the first request. `memory` is in bytes, or 0 for what
 * suits the level. The spec must have passed opponent_check. */
Opponent *opponent_new(const char *spec, gsize memory);

/* Ends an outside program, and does not wait long for it. */
void opponent_free(Opponent *opponent);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opponent, opponent_free)

/* In place of OPPONENT_GRACE_SECONDS. Starting is never given less than that. */
void opponent_set_grace(Opponent *opponent, double seconds);

/* Optional: does the work of starting now, so that it is not counted as thinking. */
gboolean opponent_prepare(Opponent *opponent, const Position *start, GCancellable *cancellable,
                          GError **error);

/* Gives a legal action. It fails at once when cancelled, and with a sentence that names the program
 * and the cause when one cannot start, hangs, dies, complains or plays illegally. The next request
 * then starts the program afresh. Of an outside program's result, only the action is sure.
 * Its errors are those of fault.h. */
gboolean opponent_think(Opponent *opponent, const MoveRequest *request, SearchResult *result,
                        GCancellable *cancellable, GError **error);
