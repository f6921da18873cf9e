/* Moves as people write them in a line. */
#pragma once

#include "engine/formats/span.h"
#include "engine/rules/position.h"

typedef enum {
    WORD_END,
    WORD_MOVE,   /* has the shape of an action; "pa", "ps" and "--" are passes */
    WORD_NUMBER, /* with no mark after it; "12." and "12)" are move numbers, and are dropped */
    WORD_OTHER,
} WordKind;

/* Takes the next word of "f5 d6", "F5,D6", "1. f5 d6" or "f5d6". */
WordKind moves_next(Span *text, Span *word);

/* Takes the spaces, commas and the like that come next. */
Span moves_take_gap(Span *text);

/* All the words. Whatever is not a move stays one token, for action_parse to refuse. */
char **moves_split(const char *text);

/* As action_parse, with the other ways to write a pass. */
Refusal moves_parse(const Position *position, Span word, Action *action);

/* Plays a token. A forced pass before it may have been left out. */
Refusal moves_play(Position *position, const char *token);
