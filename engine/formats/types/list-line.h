/* What one line of pasted text is: a title, some moves, or a Reversi position. */
#pragma once

#include "engine/formats/span.h"
#include "engine/rules/position.h"

enum {
    LIST_SQUARES = 64,
    FEW_MOVES = 3,    /* a line with fewer is a turn of a game rather than a game */
    LONGEST_SLIP = 3, /* a longer word is prose rather than a mistyped move */
};

typedef enum { LIST_BLANK, LIST_TITLE, LIST_MOVES, LIST_BOARD, LIST_BAD_BOARD } ListKind;

typedef struct {
    ListKind kind;
    Span title; /* a line of its own, or a label and a colon before the moves */
    Span moves;
    Span name;             /* of the game, before or after its moves */
    Winner winner;         /* likewise; WINNER_NONE if the line does not say */
    gboolean whole;        /* whether either shows that the line is a game by itself */
    guint count;           /* of moves, up to a few */
    int number;            /* the move number that it starts with, or -1 */
    gboolean run_together; /* whether nothing stands between its first moves */

    uint8_t cells[LIST_SQUARES];
    Colour turn; /* COLOUR_NONE if the board does not say */
} ListLine;

/* Takes a line, or the eight that a board may fill. */
void list_line_take(Span *text, ListLine *line);
