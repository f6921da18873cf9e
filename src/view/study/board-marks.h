/* A study's board. */
#pragma once

#include "src/draw/labels.h"
#include "src/view/snapshot.h"
#include "src/view/study/study.h"

typedef struct {
    Position position;
    Colour actor; /* the colour of whoever is to act */
    Hash id;      /* discs flip only while it stays the same */
    gboolean editing, playable, dots;
    int earlier, better, signed_point; /* points, or POINT_NONE */
    const char *sign;                  /* on the last of those; else empty */
    const guint16 *numbers;            /* by point; or NULL */
    Labels labels;
} StudyBoard;

/* The study must have something on show. */
const StudyBoard *study_board(Pool *pool, const Study *study);
json_t *study_board_json(const StudyBoard *board);
