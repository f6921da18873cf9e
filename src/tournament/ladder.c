#include "src/tournament/ladder.h"

/* Hundreds of upsets in one day would otherwise throw a rating out of all measure. */
enum { LOWEST_RATING = 100, HIGHEST_RATING = 4000 };
#define HIGHEST_VOLATILITY 0.1

typedef struct Climber {
    Key key;
    Rung rung;
    int next_day; /* the first period that the rung does not cover */
    Evidence evidence;
    struct Climber *next; /* the same player in another game */
} Climber;

typedef struct {
    Climber *sides[2];
    int day;
    Winner winner;
} Result;

struct Ladder {
    int today;
    GHashTable *climbers; /* the first of each player's */
    GArray *results;      /* until they are settled */
};

static void free_climbers(gpointer first)
{
    for (Climber *climber = first, *next; climber; climber = next) {
        next = climber->next;
        g_free(climber);
    }
}

Ladder *ladder_new(gint64 now)
{
    Ladder *ladder = g_new(Ladder, 1);
    *ladder = (Ladder){(int)CLAMP(now / SECONDS_PER_DAY, 0, G_MAXINT - 1),
                       key_table_new(free_climbers), g_array_new(FALSE, FALSE, sizeof(Result))};
    return ladder;
}

void ladder_free(Ladder *ladder)
{
    g_hash_table_unref(ladder->climbers);
    g_clear_pointer(&ladder->results, g_array_unref);
    g_free(ladder);
}

static Climber *climber_of(Ladder *ladder, const Key *key, const Game *game)
{
    Climber *last = NULL;
    for (Climber *known = g_hash_table_lookup(ladder->climbers, key); known; known = known->next) {
        if (known->rung.game == game)
            return known;
        last = known;
    }
    Climber *climber = g_new(Climber, 1);
    *climber = (Climber){.key = *key, .rung = {game, GLICKO_NEWCOMER, 0}};
    if (last)
        last->next = climber;
    else
        g_hash_table_insert(ladder->climbers, &climber->key, climber);
    return climber;
}

void ladder_add(Ladder *ladder, const Game *game, gint64 date, const Key keys[2], Winner winner)
{
    if (!game || (guint)winner > WINNER_DRAW || key_equal(&keys[0], &keys[1]))
        return;
    Result result = {{climber_of(ladder, &keys[0], game), climber_of(ladder, &keys[1], game)},
                     (int)CLAMP(date / SECONDS_PER_DAY, 0, ladder->today),
                     winner};
    g_array_append_val(ladder->results, result);
}

static void idle_until(Climber *climber, int day)
{
    if (day <= climber->next_day)
        return;
    climber->rung.glicko = glicko_idle(climber->rung.glicko, day - climber->next_day);
    climber->next_day = day;
}

static void observe(const Result *result)
{
    idle_until(result->sides[0], result->day);
    idle_until(result->sides[1], result->day);
    for (int side = 0; side < 2; side++) {
        Climber *climber = result->sides[side];
        double score = result->winner == WINNER_DRAW ? 0.5 : result->winner == (Winner)side;
        glicko_observe(&climber->evidence, climber->rung.glicko, result->sides[!side]->rung.glicko,
                       score);
        climber->rung.games++;
    }
}

static void close_period(Climber *climber, int day)
{
    if (climber->next_day > day)
        return;
    Glicko glicko = glicko_update(climber->rung.glicko, climber->evidence);
    climber->rung.glicko = (Glicko){CLAMP(glicko.rating, LOWEST_RATING, HIGHEST_RATING),
                                    MIN(glicko.deviation, GLICKO_NEWCOMER.deviation),
                                    MIN(glicko.volatility, HIGHEST_VOLATILITY)};
    climber->evidence = (Evidence){0};
    climber->next_day = day + 1;
}

static int by_day(gconstpointer a, gconstpointer b)
{
    return ((const Result *)a)->day - ((const Result *)b)->day;
}

static void idle_until_today(gpointer key, gpointer first, gpointer ladder)
{
    for (Climber *climber = first; climber; climber = climber->next)
        idle_until(climber, ((const Ladder *)ladder)->today);
}

void ladder_settle(Ladder *ladder)
{
    g_autoptr(GArray) sorted = g_steal_pointer(&ladder->results);
    g_array_sort(sorted, by_day);
    const Result *results = (const Result *)sorted->data;
    for (guint first = 0, end = 0; first < sorted->len;) {
        int day = results[first].day;
        for (; end < sorted->len && results[end].day == day; end++)
            observe(&results[end]);
        for (; first < end; first++) {
            close_period(results[first].sides[0], day);
            close_period(results[first].sides[1], day);
        }
    }
    g_hash_table_foreach(ladder->climbers, idle_until_today, ladder);
}

static gboolean is_played_more(const Rung *a, const Rung *b)
{
    return a->games != b->games ? a->games > b->games : strcmp(a->game->name, b->game->name) < 0;
}

const Rung *ladder_find(const Ladder *ladder, const Key *key, const Game *game)
{
    const Rung *found = NULL;
    for (const Climber *at = g_hash_table_lookup(ladder->climbers, key); at; at = at->next)
        if (game ? at->rung.game == game : !found || is_played_more(&at->rung, found))
            found = &at->rung;
    return found;
}
