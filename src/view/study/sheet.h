/* A study's tree as a list of moves, with the review's signs and values. It may be long, so a view
 * asks for it only when its stamp has changed. */
#pragma once

#include "src/view/snapshot.h"
#include "src/view/study/study.h"

typedef struct {
    guint ply;
    int depth;         /* how many variations it is inside */
    int number;        /* of the move, or 0 */
    const char *mover; /* "Black"; in the first row, "Start" */
    const char *move;  /* "d3", "Swap to White"; empty in the first row */
    gboolean opens;    /* it is a variation's first */
    gboolean folded;   /* it stands for all of its variation */
    gboolean kept;     /* it is in the tree, and not only being looked at */
    gboolean on_line;

    /* Any of these may be NULL. At most one of the last three is not. */
    const char *sign;
    const char *preview; /* the next moves of a folded variation */
    const char *comment; /* its start */
    const char *verdict;

    const char *value; /* Black's prospects in a reviewed game, else the move's time; or NULL */
    gboolean exact;
} SheetRow;

typedef struct {
    const SheetRow *rows; /* the action "row" takes their index */
    guint count;
    gboolean has_values;
    gboolean has_leads; /* which make the values longer */
} Sheet;

/* The study must have a line. */
Hash sheet_stamp(const Study *study);
const Sheet *sheet_view(Pool *pool, const Study *study);
json_t *sheet_json(const Sheet *sheet);

/* The index of the row for a ply of the line on show. */
guint sheet_row_at(const Sheet *sheet, guint ply);
