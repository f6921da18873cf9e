/* What each point of a board shows, and how a screen reader says it. */
#pragma once

#include "engine/rules/position.h"

#include <glib.h>

typedef enum {
    MARK_NONE,
    MARK_OFFERED,
    MARK_FORBIDDEN,
    MARK_RULED_OUT, /* by the opening */
    MARK_LEGAL,     /* only where few points are */
} PointMark;

typedef struct {
    Colour stone;
    PointMark mark;
    gboolean last, winning; /* the last stone; part of the winning row */
} PointView;

PointView point_view(const Position *position, int point, gboolean marks_legal);

/* What a board adds to its position. */
typedef struct {
    gboolean to_play, dots; /* the viewer may move; legal moves get dots in a game that has few */
    gboolean earlier, hinted;
    const char *label; /* empty for none */
    int number;        /* 0 for none */
} PointExtras;

/* "d3, empty, legal move" */
char *point_spoken(const Position *position, int point, const PointExtras *extras);

/* "Black 4, White 1"; empty for a game that counts no stones. */
char *score_spoken(const Position *position);
