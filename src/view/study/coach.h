/* The computer's help in a study: the review, its puzzles, and the search for a winning line. */
#pragma once

#include "src/ai/review/review.h"
#include "src/view/study/puzzles.h"
#include "src/view/study/study.h"

/* Takes in what the assistant has for the study, and withdraws all help while it bars it. */
void coach_refresh(Study *study);

/* Starts again a review of the game that was stored by an earlier method. */
void coach_renew_review(Study *study);

typedef struct {
    const char *barred; /* why there is no engine help, or NULL */
    double progress;    /* of the review; negative while none runs */
    guint reviews;      /* tells one review from the next */
    const Puzzles *puzzles;
} CoachStatus;

CoachStatus coach_status(const Study *study);

/* The review, unless the editor is open. */
const Review *coach_review(const Study *study);

/* Of the turn that led to `ply` of the line. NULL unless that is reviewed, or a reviewed fault. */
const Judgement *coach_judgement(const Study *study, guint ply);
const Judgement *coach_fault(const Study *study, guint ply);

/* Of the position at `ply` of the line, or NULL. */
const Outlook *coach_outlook(const Study *study, guint ply);

/* A kind of fault is a verdict, or else a missed win. */
enum { FAULT_MISSED_WIN = VERDICT_COUNT, FAULT_ANY };

/* Goes to the nearest such fault in a direction (1 or -1), round the end of the game if need be.
 * COLOUR_NONE is either player. */
void coach_seek(Study *study, Colour player, int kind, int direction);

/* In place of the fault on show, or as the answer to the puzzle. */
void coach_show_better(Study *study);

/* Plays out what follows a wrong try, and returns from there to the puzzle. */
void coach_show_refutation(Study *study);
void coach_ask_again(Study *study);

void coach_start_puzzles(Study *study, Colour player);
void coach_next_puzzle(Study *study);
void coach_stop_puzzles(Study *study);
gboolean coach_answer(Study *study, Action action, GError **error);

void coach_find_win(Study *study);

/* What was found stays for as long as its line does. */
void coach_stop_finding(Study *study);
