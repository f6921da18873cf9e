/* A study in words, all translated. */
#pragma once

#include "ui/gtk/study/outline.h"
#include "ui/gtk/study/study.h"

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

/* A sign on its colour, as Pango markup. */
char *sign_markup(const char *sign);

/* "White to move", "Five in a row". */
char *narrate_turn(const Position *position);

typedef struct {
    char *title;  /* "12. Black d3 ??", "Puzzle 1 of 3" */
    char *detail; /* any number of lines */
} Narration;

Narration narrate(const Study *study);
void narration_clear(Narration *narration);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Narration, narration_clear)
