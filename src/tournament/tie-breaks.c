/* The numbers in comments are articles of FIDE's Play-Off and Tie-Break Regulations (Handbook C.07,
 * as of 1 March 2026). */
#include "src/tournament/tie-breaks.h"

/* A bye, or a game that somebody did not come to. */
static gboolean is_unplayed(const PairedGame *paired)
{
    if (paired->game || paired->begun)
        return FALSE;
    return paired->basis == BASIS_BYE || paired->basis == BASIS_FORFEIT ||
           (paired->basis == BASIS_RULING && paired->winner == WINNER_NONE);
}

static void add(Place *place, double opponents_points, int score)
{
    place->buchholz += opponents_points;
    place->sonneborn_berger += opponents_points * score / 2;
}

/* 15.2: outside a Swiss, a forfeit is a game like any other. So it is in a Swiss under the first
 * rules, where a bye is a win against an equal. */
static void add_plainly(const Tournament *tournament, Place *places)
{
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
            int player = paired->pair.players[seat], opponent = paired->pair.players[!seat];
            int score = paired_game_score(paired, seat);
            if (paired->basis != BASIS_PENDING && player != NOBODY && (opponent != NOBODY || score))
                add(&places[player], places[opponent == NOBODY ? player : opponent].points, score);
        }
    }
}

/* One player's rounds of a Swiss. */
typedef struct {
    int paired;      /* how many, byes included */
    int last_round;  /* that they came to */
    int lost_since;  /* by forfeit, after that one */
    double adjusted; /* the points that they are worth to an opponent */
} Rounds;

/* 16.3.2: the rounds that a player sat out are draws, if they came to none afterwards. */
static void count_rounds(const Tournament *tournament, const Place *places, Rounds *all)
{
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
            if (paired->pair.players[seat] == NOBODY)
                continue;
            Rounds *rounds = &all[paired->pair.players[seat]];
            gboolean came = !is_unplayed(paired) || paired_game_score(paired, seat) > 0;
            rounds->paired++;
            rounds->last_round = came ? paired->round : rounds->last_round;
            rounds->lost_since = came ? 0 : rounds->lost_since + 1;
        }
    }
    for (guint player = 0; player < tournament->entrants->len; player++) {
        int sat_out = tournament->round - all[player].last_round - all[player].lost_since;
        all[player].adjusted = places[player].points + sat_out / 2.0;
    }
}

/* 16.4: a player's own unplayed round is a game against an equal, who is worth no more than the
 * opponent they were given (16.4.1) or, with none, than a draw in every round (16.4.2). */
static void add_for_swiss(const Tournament *tournament, Place *places)
{
    Rounds all[MAX_ENTRANTS] = {0};
    double all_drawn = tournament->round / 2.0;
    count_rounds(tournament, places, all);
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
            int player = paired->pair.players[seat], opponent = paired->pair.players[!seat];
            if (paired->basis == BASIS_PENDING || player == NOBODY)
                continue;
            double worth = opponent == NOBODY ? all_drawn : all[opponent].adjusted;
            add(&places[player], is_unplayed(paired) ? MIN(worth, places[player].points) : worth,
                paired_game_score(paired, seat));
        }
    }
    for (guint player = 0; player < tournament->entrants->len; player++)
        places[player].buchholz +=
            (tournament->round - all[player].paired) * MIN(all_drawn, places[player].points);
}

void tie_breaks_add(const Tournament *tournament, Place *places)
{
    if (tournament->options.format == FORMAT_SWISS && tournament->rules > 1)
        add_for_swiss(tournament, places);
    else
        add_plainly(tournament, places);
}
