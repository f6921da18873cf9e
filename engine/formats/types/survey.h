/* Tells from a game's first moves, and how they are laid out, which game it is. */
#pragma once

#include "engine/formats/draft/draft.h"

typedef struct {
    guint points;     /* how many of the words were points */
    int side;         /* of the smallest board that holds them */
    char first[4];    /* the first, as it was written */
    gboolean has_i;   /* whether any was in the column i */
    guint as_reversi; /* how many, from the first, are legal in Reversi */
    Line line;
    int gaps[2]; /* the least that stood between two turns of Connect6, and the most inside one */
} Survey;

void survey_start(Survey *survey);
/* Takes a line of moves, or a piece of one. */
void survey_add(Survey *survey, Span moves);
/* Whether more moves would change nothing. */
gboolean survey_is_sure(const Survey *survey, const FileHints *hints);

typedef struct {
    const Game *game; /* NULL for some five in a row */
    int size;
    gboolean skips_i, unsure;
} Guess;

/* With `usually_reversi`, any game that keeps to that board is Reversi, however short. */
Guess survey_guess(const Survey *survey, const FileHints *hints, gboolean usually_reversi);

/* In place of draft_board. */
void draft_guessed_board(Draft *draft, const Guess *guess);
