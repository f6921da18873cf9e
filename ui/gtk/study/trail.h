/* A place in a game's tree, and the line through it that is on show. The line may go on beyond the
 * tree, with moves that are only being looked at. */
#pragma once

#include "engine/formats/saved.h"

typedef struct {
    SavedGame *game; /* with all its variations and notes; NULL if nothing is open */
    GameTree *tree;
    gboolean fixed; /* whether the main line must stay as it is */
    gboolean grows; /* whether a move at its end makes it longer */

    SavedGame *variation; /* the whole line from its start; NULL for the main line */
    GArray *nodes;        /* of NodeId, by ply, as far as the line is in the tree */
    guint fork;           /* how many actions the variation shares with the main line */
    guint way_back;       /* the ply of the main line at which the variation was begun */
    guint ply;
    Position position;

    guint edits; /* counts the changes to the tree */
    struct {
        SavedGame *game, *line; /* before the last edit, if that deleted or promoted; else NULL */
        guint ply;
    } undo;
} Trail;

void trail_clear(Trail *trail);

/* Copies the game, and goes to its end. One with no moves at all grows, unless it is `fixed`. */
void trail_open(Trail *trail, const SavedGame *game, gboolean fixed);

/* The variation, else the game, else NULL. */
const SavedGame *trail_line(const Trail *trail);

/* The line up to the position on show. */
SavedGame *trail_so_far(const Trail *trail);

/* Whether the position after `ply` actions of the line is on the main line. */
gboolean trail_is_game(const Trail *trail, guint ply);

/* The same position's node; NODE_NONE beyond the tree. */
NodeId trail_node(const Trail *trail, guint ply);

/* Of the position on show. */
Notes trail_notes(const Trail *trail);

/* To the nearest ply that the line has. */
void trail_go(Trail *trail, int ply);
void trail_go_to_node(Trail *trail, NodeId node);

/* The move that could have been played in place of the one on show, next in a direction (1 or -1)
 * and round the end; NODE_NONE if there is no other. */
NodeId trail_alternative(const Trail *trail, int direction);

/* Whether this is the line's next action. */
gboolean trail_leads_to(const Trail *trail, Action action);

/* Plays an action, and a forced pass after it. With `keep`, the line up to there joins the tree. */
Refusal trail_play(Trail *trail, Action action, gboolean keep);

/* Shows legal actions from here without keeping them, and stays here. */
void trail_branch(Trail *trail, const Action *actions, guint count);

/* Shows the main line. The tree keeps its variations. */
void trail_leave(Trail *trail);

/* Stops showing whatever is beyond the tree. */
void trail_drop_unkept(Trail *trail);

/* Puts the line up to `ply` into the tree. These two are FALSE if the tree is full. */
gboolean trail_keep(Trail *trail, guint ply);
gboolean trail_comment(Trail *trail, const char *text);

/* Puts the variation on show before the others that begin where it does. */
gboolean trail_may_promote(const Trail *trail);
void trail_promote(Trail *trail);

/* Deletes the move on show, and all that follows it. */
gboolean trail_may_delete(const Trail *trail);
void trail_delete(Trail *trail);

/* While there is an `undo.game`. */
void trail_undo(Trail *trail);

/* Numbers the stones placed after ply `from`, starting with 1. Other points get 0. */
void trail_number(const Trail *trail, guint from, guint16 numbers[BOARD_MAX_POINTS]);

/* The first stone of a turn that has two, if the second was the last action; else POINT_NONE. */
int trail_earlier_stone(const Trail *trail);

/* The number of the action that led to `ply`, or 0. `last` gets the highest up to there. */
int line_move_number(const SavedGame *line, guint ply, int *last);
