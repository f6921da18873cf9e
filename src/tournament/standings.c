#include "src/tournament/standings.h"

#include "src/tournament/tie-breaks.h"

gboolean standings_use_buchholz(Format format)
{
    return format == FORMAT_SWISS;
}

static void add_result(Place *place, const PairedGame *paired, Colour seat)
{
    int score = paired_game_score(paired, seat);
    place->points += score / 2.0;
    if (paired->basis == BASIS_BYE)
        return;
    place->wins += score == 2;
    place->draws += score == 1;
    place->losses += score == 0;
}

static void add_results(const Tournament *tournament, Place *places)
{
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
            if (paired->basis != BASIS_PENDING && paired->pair.players[seat] != NOBODY)
                add_result(&places[paired->pair.players[seat]], paired, seat);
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
    add_results(tournament, places);
    tie_breaks_add(tournament, places);

    GArray *standings = g_array_new(FALSE, FALSE, sizeof(Place));
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        places[player].player = player;
        if (tournament_entrant(tournament, player)->status == ENTRANT_IN ||
            tournament_latest_game(tournament, player))
            g_array_append_val(standings, places[player]);
    }
    Format format = tournament->options.format;
    g_array_sort_with_data(standings, compare_places, &format);
    for (guint i = 0; i < standings->len; i++) {
        Place *place = &g_array_index(standings, Place, i);
        gboolean tied = i > 0 && compare_merit(place - 1, place, format) == 0;
        place->rank = tied ? place[-1].rank : (int)i + 1;
    }
    return standings;
}
