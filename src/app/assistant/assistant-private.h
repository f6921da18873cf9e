/* The assistant's state, for the files that make it up. */
#pragma once

#include "src/ai/review/analysis.h"
#include "src/app/assistant/assistant.h"
#include "src/app/events.h"
#include "src/app/games/games.h"
#include "src/profile/settings.h"
#include "src/session/session.h"

typedef struct {
    Moment asked;     /* zeros if there is no hint */
    Analysis *search; /* until the result has come */
    SearchResult result;
} Hint;

typedef struct {
    Analysis *whole; /* these two are NULL unless a game is being reviewed */
    SavedGame *game;
    gboolean replies; /* whether the review is to be told in words */

    Analysis *attempt; /* while an answer to a puzzle is being judged */
    gboolean answered;
    Judgement answer;

    Hash last_asked; /* so that a view may ask at every update */
    Review *last;
} Reviews;

struct Assistant {
    Events *events;
    Settings *settings;
    Games *games;

    Hint hint;
    Reviews reviews;
    GArray *adjourned; /* of UnfinishedPosition; NULL when it must be read again */
};

void hint_drop(Assistant *self);
void hint_drop_if_stale(Assistant *self);
void reviews_stop(Assistant *self);
