/* A place in a game's tree, and the line through it that is on show. The line may go on beyond the
 * tree, with moves that are only being looked at. */
#pragma once

#include "engine/formats/saved.h"

typedef struct ReplayCursor {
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
} ReplayCursor;

void replay_cursor_clear(ReplayCursor *cursor);

/* Copies the game, and goes to its end. One with no moves at all grows, unless it is `fixed`. */
void replay_cursor_open(ReplayCursor *cursor, const SavedGame *game, gboolean fixed);

/* The variation, else the game, else NULL. */
const SavedGame *replay_cursor_line(const ReplayCursor *cursor);

/* The line up to the position on show. */
SavedGame *replay_cursor_so_far(const ReplayCursor *cursor);

/* Whether the position after `ply` actions of the line is on the main line. */
gboolean replay_cursor_is_game(const ReplayCursor *cursor, guint ply);

/* The same position's node; NODE_NONE beyond the tree. */
NodeId replay_cursor_node(const ReplayCursor *cursor, guint ply);

/* Of the position on show. */
Notes replay_cursor_notes(const ReplayCursor *cursor);

/* To the nearest ply that the line has. */
void replay_cursor_go(ReplayCursor *cursor, int ply);
void replay_cursor_go_to_node(ReplayCursor *cursor, NodeId node);

/* The move that could have been played in place of the one on show, next in a direction (1 or -1)
 * and round the end; NODE_NONE if there is no other. */
NodeId replay_cursor_alternative(const ReplayCursor *cursor, int direction);

/* Whether this is the line's next action. */
gboolean replay_cursor_leads_to(const ReplayCursor *cursor, Action action);

/* Plays an action, and a forced pass after it. With `keep`, the line up to there joins the tree. */
Refusal replay_cursor_play(ReplayCursor *cursor, Action action, gboolean keep);

/* Shows legal actions from here without keeping them, and stays here. */
void replay_cursor_branch(ReplayCursor *cursor, const Action *actions, guint count);

/* Shows the main line. The tree keeps its variations. */
void replay_cursor_leave(ReplayCursor *cursor);

/* Stops showing whatever is beyond the tree. */
void replay_cursor_drop_unkept(ReplayCursor *cursor);

/* Puts the line up to `ply` into the tree. These two are FALSE if the tree is full. */
gboolean replay_cursor_keep(ReplayCursor *cursor, guint ply);
gboolean replay_cursor_comment(ReplayCursor *cursor, const char *text);

/* Puts the variation on show before the others that begin where it does. */
gboolean replay_cursor_may_promote(const ReplayCursor *cursor);
void replay_cursor_promote(ReplayCursor *cursor);

/* Deletes the move on show, and all that follows it. */
gboolean replay_cursor_may_delete(const ReplayCursor *cursor);
void replay_cursor_delete(ReplayCursor *cursor);

/* While there is an `undo.game`. */
void replay_cursor_undo(ReplayCursor *cursor);

/* Numbers the stones placed after ply `from`, starting with 1. Other points get 0. */
void replay_cursor_number(const ReplayCursor *cursor, guint from,
                          guint16 numbers[BOARD_MAX_POINTS]);

/* The first stone of a turn that has two, if the second was the last action; else POINT_NONE. */
int replay_cursor_earlier_stone(const ReplayCursor *cursor);

/* The number of the action that led to `ply`, or 0. `last` gets the highest up to there. */
int line_move_number(const SavedGame *line, guint ply, int *last);
