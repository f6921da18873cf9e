/* A game's review at each stage: the offer of one, its progress, and then each player's count of
 * faults and the graph of winning chances. */
#pragma once

#include "src/view/snapshot.h"
#include "src/view/study/study.h"

enum { FAULT_TALLIES = 4 }; /* inaccuracies, mistakes, blunders and missed wins */

typedef struct {
    int kind; /* for the action "seek", after the player */
    guint count;
    const char *sign;
    const char *words; /* "2 blunders" */
    const char *name;  /* "Black: 2 blunders" */
} FaultTally;

typedef struct {
    gboolean shown, offered, reviewed, counted;
    const char *barred; /* why there is no engine help, or NULL */
    double progress;    /* from 0 to 1; negative unless the game is being reviewed */
    guint serial;       /* tells one review from the next */
    guint ply;          /* of the game, for the graph's cursor */
    FaultTally tallies[2][FAULT_TALLIES]; /* by colour, if `counted` */
} ReviewView;

ReviewView review_view(Pool *pool, const Study *study);
json_t *review_view_json(const ReviewView *view);

typedef struct {
    double chance;    /* Black's, from 0 to 1 */
    const char *text; /* "Move 12: Black 64%" */
} GraphPoint;

typedef struct {
    guint ply;
    const char *sign;
    gboolean slight;
} GraphSign;

typedef struct {
    guint length;
    const GraphPoint *points; /* one for each ply from 0 to `length` */
    const GraphSign *signs;   /* the worst last, to lie on top */
    guint sign_count;
    const char *summary; /* for a screen reader */
} GraphView;

/* NULL unless the game is `reviewed`. It changes only with that and the `serial`. */
const GraphView *graph_view(Pool *pool, const Study *study);
json_t *graph_json(const GraphView *view);
