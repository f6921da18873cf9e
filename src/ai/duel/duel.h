/* A match between two opponents. Each opening is played twice, with the seats changed. */
#pragma once

#include "src/ai/duel/duel-score.h"
#include "src/ai/fault.h"
#include "src/ai/move-history.h"

typedef struct {
    Opponent *opponent;
    char *title;
    SearchRequest request; /* for each move */
    gboolean built_in;

    guint wins, moves; /* forced passes are not moves */
    guint faults[FAULT_KINDS];
    double seconds, slowest;
} Duellist;

typedef struct {
    Duellist sides[2];
    Position start;
    GPtrArray *openings; /* of SavedGame; NULL for random ones */
    gboolean from_start; /* whether the sides play the opening protocol, with no stones given */
    uint64_t seed;
    double grace; /* seconds past its time after which a move loses */
    Sprt sprt;    /* zeros for no test */

    guint games;    /* played so far */
    GArray *scores; /* of OpeningScore */
} Duel;

static inline gboolean duel_has_test(const Duel *duel)
{
    return duel->sprt.low < duel->sprt.high;
}

enum { NEITHER_SIDE = -1 };

typedef struct {
    MoveHistory history;
    guint opening_length;
    int black;        /* the side that ended as Black */
    Winner winner;    /* the colour */
    int winning_side; /* or NEITHER_SIDE */
    GError *forfeit;  /* why the loser lost, unless it was on the board */
} DuelGame;

/* For the first side. */
static inline double duel_game_points(const DuelGame *game)
{
    return game->winning_side == NEITHER_SIDE ? 0.5 : game->winning_side == 0;
}

/* Plays the next game, and adds it to the sides' counts. Clear `game->forfeit` afterwards. */
void duel_play(Duel *duel, DuelGame *game);

SavedGame *duel_game_to_saved(const Duel *duel, const DuelGame *game);

/* Once a game has been played. */
DuelScore duel_score(const Duel *duel);

/* Whether the test has its verdict. It never has between the two games of an opening. */
gboolean duel_is_decided(const Duel *duel);

void duel_clear(Duel *duel);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Duel, duel_clear)
