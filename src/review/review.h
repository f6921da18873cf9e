/* What the computer thinks of every move of one game. Colours are the players' final ones, as in a
 * SavedGame, so that a swap does not turn the graph over. */
#pragma once

#include "engine/formats/saved.h"
#include "engine/search/search.h"

/* A loss of 10, 20 or 30 points of winning chance. */
typedef enum {
    VERDICT_NONE,
    VERDICT_INACCURACY,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
    VERDICT_COUNT
} Verdict;

/* One position. */
typedef struct {
    double chance;  /* Black's, from 0 to 1, with a draw as half */
    Winner proven;  /* with best play; WINNER_NONE unless that is proven */
    gboolean exact; /* in a game with a score: whether `margin` is known */
    int margin;     /* Black's final lead with best play */
} Outlook;

/* One action. */
typedef struct {
    Colour player;
    double loss; /* of the player's chance, from 0 to 1 */
    Verdict verdict;
    gboolean missed_win; /* the player had a forced win, and has none after this */

    /* The computer's choice in its place, and the line that follows. */
    int line_length;
    Action line[SEARCH_MAX_LINE];
} Judgement;

typedef struct {
    guint length;          /* the game's, in actions */
    Outlook *outlooks;     /* length + 1: number N is the position after N actions */
    Judgement *judgements; /* length: number N is the action played from outlook N */
} Review;

Review *review_new(guint length); /* all zeros */
Review *review_copy(const Review *review);
void review_free(Review *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Review, review_free)

double outlook_chance(const Outlook *outlook, Colour player);

/* Goes by the loss in whole points. */
Verdict verdict_of_loss(double loss);

/* Whether the action has a verdict or missed a win. */
gboolean judgement_is_fault(const Judgement *judgement);

guint review_count(const Review *review, Colour player, Verdict verdict);
guint review_count_missed_wins(const Review *review, Colour player);
