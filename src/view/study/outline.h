/* A game's tree as rows: the main line, and under each move the variations that replace it. Those
 * that the line on show goes through are written out, and each of the others takes one row. */
#pragma once

#include "src/view/study/replay-cursor.h"

typedef struct {
    NodeId node; /* NODE_NONE for a move that is not in the tree */
    guint ply;
    int depth;       /* how many variations it is inside */
    int number;      /* of the move, or 0 */
    Colour colour;   /* that makes it */
    Action action;   /* except at ply 0 */
    gboolean opens;  /* it is a variation's first */
    gboolean folded; /* it stands for all of its variation */
    gboolean main, on_line;
    char *title; /* "d3", "Swap to White" */
} OutlineRow;

/* Of OutlineRow. The first is the start. */
GArray *outline_of(const ReplayCursor *cursor);

/* "d3", "pass", "Swap to White". */
char *action_title(const Position *before, Action action);
