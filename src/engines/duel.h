/* A match between two brains. Each opening is played twice, with the seats changed. */
#pragma once

#include "src/engines/course.h"
#include "src/engines/fault.h"

typedef struct {
    Brain *brain;
    char *title;
    SearchRequest request; /* for each move */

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
    guint games;  /* played so far */
} Duel;

enum { NEITHER_SIDE = -1 };

typedef struct {
    Course course;
    guint opening_length;
    int black;        /* the side that ended as Black */
    Winner winner;    /* the colour */
    int winning_side; /* or NEITHER_SIDE */
    GError *forfeit;  /* why the loser lost, unless it was on the board */
} DuelGame;

/* Plays the next game, and adds it to the sides' counts. Clear `game->forfeit` afterwards. */
void duel_play(Duel *duel, DuelGame *game);

SavedGame *duel_game_to_saved(const Duel *duel, const DuelGame *game);

/* For the first side. `error` is half the width of the 95% interval. */
typedef struct {
    guint draws;
    double points, share, elo, error;
} DuelScore;

DuelScore duel_score(const Duel *duel);

void duel_clear(Duel *duel);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Duel, duel_clear)
