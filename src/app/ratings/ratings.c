#include "src/app/ratings/ratings.h"

#include "src/app/events.h"
#include "src/common/time.h"
#include "src/profile/settings.h"
#include "src/store/ratings.h"
#include "src/tournament/ladder.h"

#include <math.h>

enum { PROVISIONAL_DEVIATION = 110 };

/* Few results are read at once. Many are read when the program is idle, and until then the
 * ratings stay as they were. */
struct Ratings {
    Events *events;
    Settings *settings;
    Ladder *shown, *coming; /* either may be NULL */
    gint64 revision, day;   /* when the latest reading began */
    RatedCursor cursor;
    guint idle;
};

Ratings *ratings_new(Events *events, Settings *settings)
{
    return g_memdup2(&(Ratings){events, settings, .revision = -1}, sizeof(Ratings));
}

void ratings_free(Ratings *ratings)
{
    g_clear_handle_id(&ratings->idle, g_source_remove);
    g_clear_pointer(&ratings->shown, ladder_free);
    g_clear_pointer(&ratings->coming, ladder_free);
    g_free(ratings);
}

static void add_result(const RatedResult *result, gpointer ladder)
{
    ladder_add(ladder, result->game, result->date, result->keys, result->winner);
}

/* Returns whether there is more. */
static gboolean read_on(Ratings *ratings)
{
    if (store_read_rated(settings_store(ratings->settings), &ratings->cursor, add_result,
                         ratings->coming))
        return TRUE;
    ladder_settle(ratings->coming);
    g_clear_pointer(&ratings->shown, ladder_free);
    ratings->shown = g_steal_pointer(&ratings->coming);
    return FALSE;
}

static gboolean on_idle(gpointer data)
{
    Ratings *ratings = data;
    if (read_on(ratings))
        return G_SOURCE_CONTINUE;
    ratings->idle = 0;
    events_changed(ratings->events);
    return G_SOURCE_REMOVE;
}

static void refresh(Ratings *ratings)
{
    if (ratings->coming)
        return;
    gint64 now = time_unix(), revision = store_rated_revision(settings_store(ratings->settings));
    if (revision == ratings->revision && now / SECONDS_PER_DAY == ratings->day)
        return;
    ratings->revision = revision;
    ratings->day = now / SECONDS_PER_DAY;
    ratings->cursor = (RatedCursor){0};
    ratings->coming = ladder_new(now);
    if (read_on(ratings))
        ratings->idle = g_idle_add_full(G_PRIORITY_LOW, on_idle, ratings, NULL);
}

Rating ratings_find(Ratings *ratings, const Key *key, const Game *game)
{

    refresh(ratings);
    const Rung *rung = ratings->shown ? ladder_find(ratings->shown, key, game) : NULL;
    if (!rung)
        return (Rating){0};
    return (Rating){rung->game, (int)lround(rung->glicko.rating), rung->games,
                    rung->glicko.deviation > PROVISIONAL_DEVIATION};
}
