/* A place in a game, or in one line that leaves it. */
#pragma once

#include "engine/formats/saved.h"

typedef struct {
    SavedGame *game;      /* NULL if there is only a position set up by hand */
    SavedGame *variation; /* the whole line from its start, or NULL */
    gboolean set_up;      /* the variation starts from a position of its own */
    guint fork;           /* how many actions the variation shares with the game */
    guint way_back;       /* the ply of the game at which the variation was begun */
    guint ply;
    Position position;
} Trail;

void trail_clear(Trail *trail);

/* Copies the game, and goes to its end. */
void trail_open(Trail *trail, const SavedGame *game);

/* Copies a position with no moves, as the variation. */
void trail_set_up(Trail *trail, const SavedGame *start);

/* The variation, else the game, else NULL. */
const SavedGame *trail_line(const Trail *trail);

/* The line up to the position on show. */
SavedGame *trail_so_far(const Trail *trail);

/* Whether the position after `ply` actions of the line is one of the game's. */
gboolean trail_is_game(const Trail *trail, guint ply);

/* To the nearest ply that the line has. */
void trail_go(Trail *trail, int ply);

/* Whether this is the line's next action. */
gboolean trail_leads_to(const Trail *trail, Action action);

/* Follows the line or the game if this is its next action, and else begins a variation. A forced
 * pass is made too. */
Refusal trail_play(Trail *trail, Action action);

/* Makes legal actions from here the variation, and stays here. */
void trail_branch(Trail *trail, const Action *actions, guint count);

/* Drops the variation's actions after `ply`. */
void trail_cut(Trail *trail, guint ply);

/* Drops the variation. There must be a game. */
void trail_leave(Trail *trail);

/* Numbers the stones placed after ply `from`, starting with 1. Other points get 0. */
void trail_number(const Trail *trail, guint from, guint16 numbers[BOARD_MAX_POINTS]);

/* The first stone of a turn that has two, if the second was the last action; else POINT_NONE. */
int trail_earlier_stone(const Trail *trail);
