#include "src/tournament/standings.h"

gboolean standings_use_buchholz(Format format)
{
    return format == FORMAT_SWISS;
}

static void add_result(Place *places, const Bout *bout, Colour seat)
{
    Place *place = &places[bout->pair.players[seat]];
    int score = bout_score(bout, seat);
    place->points += score / 2.0;
    if (bout->basis == BASIS_BYE)
        return;
    place->wins += score == 2;
    place->draws += score == 1;
    place->losses += score == 0;
}

/* A bye that scores counts as a win against an equal, so that it costs nothing in a tie. */
static void add_tie_breaks(Place *places, const Bout *bout, Colour seat)
{
    Place *place = &places[bout->pair.players[seat]];
    int opponent = bout->pair.players[!seat], score = bout_score(bout, seat);
    double theirs = opponent != NOBODY ? places[opponent].points : score ? place->points : 0;
    place->buchholz += theirs;
    place->sonneborn_berger += theirs * score / 2;
}

static void for_each_result(const Tournament *tournament, Place *places,
                            void (*add)(Place *places, const Bout *bout, Colour seat))
{
    for (guint i = 0; i < tournament->bouts->len; i++) {
        const Bout *bout = tournament_bout(tournament, i);
        for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
            if (bout->basis != BASIS_PENDING && bout->pair.players[seat] != NOBODY)
                add(places, bout, seat);
    }
}

/* Every figure is a multiple of a quarter, so doubles hold them exactly. */
static int compare_merit(const Place *a, const Place *b, Format format)
{
    double lead = b->points - a->points;
    if (lead == 0 && standings_use_buchholz(format))
        lead = b->buchholz - a->buchholz;
    if (lead == 0)
        lead = b->sonneborn_berger - a->sonneborn_berger;
    return (lead > 0) - (lead < 0);
}

static int compare_places(gconstpointer a, gconstpointer b, gpointer format)
{
    int order = compare_merit(a, b, *(const Format *)format);
    return order ? order : ((const Place *)a)->player - ((const Place *)b)->player;
}

GArray *standings_of(const Tournament *tournament)
{
    Place places[MAX_ENTRANTS] = {0};
    for_each_result(tournament, places, add_result);
    for_each_result(tournament, places, add_tie_breaks);

    GArray *standings = g_array_new(FALSE, FALSE, sizeof(Place));
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        places[player].player = player;
        if (tournament_entrant(tournament, player)->status == ENTRANT_IN ||
            tournament_latest_bout(tournament, player))
            g_array_append_val(standings, places[player]);
    }
    Format format = tournament->charter.format;
    g_array_sort_with_data(standings, compare_places, &format);
    for (guint i = 0; i < standings->len; i++) {
        Place *place = &g_array_index(standings, Place, i);
        gboolean tied = i > 0 && compare_merit(place - 1, place, format) == 0;
        place->rank = tied ? place[-1].rank : (int)i + 1;
    }
    return standings;
}

char *standings_format_points(double points)
{
    static const char *const fractions[] = {"", "¼", "½", "¾"};
    guint quarters = (guint)(points * 4);
    return quarters > 0 && quarters < 4
               ? g_strdup(fractions[quarters])
               : g_strdup_printf("%u%s", quarters / 4, fractions[quarters % 4]);
}

const char *bout_result_text(const Bout *bout)
{
    static const char *const texts[] = {[WINNER_BLACK] = "1–0",
                                        [WINNER_WHITE] = "0–1",
                                        [WINNER_DRAW] = "½–½",
                                        [WINNER_NONE] = "0–0"};
    return bout->basis == BASIS_PENDING ? "" : texts[bout->winner];
}
