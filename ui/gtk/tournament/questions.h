/* What the Tournament page asks before a step that matters. */
#pragma once

#include "src/tournament/tournament.h"
#include "ui/gtk/widgets/card-list.h"

typedef enum {
    QUESTION_NONE,
    QUESTION_LEAVE,
    QUESTION_FINISH,
    QUESTION_REMOVE, /* player */
    QUESTION_RULE,   /* game_number, winner */
} QuestionKind;

typedef struct {
    QuestionKind kind;
    Key player;
    guint game_number;
    Winner winner;
} Question;

/* Puts nothing if the question no longer applies. */
void question_put(CardList *list, const Question *question, const Tournament *tournament);
