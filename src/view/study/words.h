/* Short translated texts that a study's snapshots share. */
#pragma once

#include "engine/formats/saved.h"

typedef struct Judgement Judgement;

/* Keeps a right-to-left line from turning "?!" or "+6" round. */
#define AS_WRITTEN(text) "\u200e" text "\u200e"

/* "Black". */
const char *colour_title(Colour colour);

/* "??" and "Blunder", or those of a missed win that has no verdict. */
const char *fault_sign(const Judgement *fault);
const char *fault_title(const Judgement *fault);

/* What a move's own notes say: a sign such as "!?", and its time, as "1.5 s" or "2:05". Or NULL. */
const char *notes_sign(Notes notes);
char *notes_time(Notes notes);

/* "White to move", "Five in a row". */
char *narrate_turn(const Position *position);
