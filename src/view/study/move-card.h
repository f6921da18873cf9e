/* What the position on show is, or what the puzzle asks. */
#pragma once

#include "src/view/card.h"
#include "src/view/study/study.h"

typedef struct {
    const char *title;  /* "12. Black d3 ??", "Puzzle 1 of 3" */
    const char *detail; /* any number of lines */
    gboolean solved, caution;
    gboolean aside; /* the position is not the game's own */

    /* Actions that are not made by pointing at the board. */
    const Button *choices;
    guint choice_count;
    gboolean choices_are_numbers;
    gboolean choice_is_due; /* no point can be played instead */

    /* For a screen reader to add when the rest changes. Either may be NULL. */
    const char *turnover, *comment;
} MoveCardView;

MoveCardView move_card_view(Pool *pool, const Study *study);
json_t *move_card_json(const MoveCardView *view);
