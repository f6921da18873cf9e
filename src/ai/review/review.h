/* What the computer thinks of every move of one game. Colours are the players' final ones, as in a
 * SavedGame, so that a swap does not turn the graph over. */
#pragma once

#include "engine/formats/saved.h"
#include "engine/search/search.h"

/* Each step of effort searches four times as much as the one before. */
enum { EFFORT_TIMED, EFFORT_USUAL, EFFORT_MOST = 3 };

enum { MAX_TURN_ACTIONS = 2 };

/* A loss of 10, 20 or 30 points of winning chance. */
typedef enum {
    VERDICT_NONE,
    VERDICT_INACCURACY,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
    VERDICT_COUNT
} Verdict;

/* The worth of one position, always from Black's side. */
typedef struct {
    double chance;    /* from 0 to 1, with a draw as half */
    Winner proven;    /* with best play; WINNER_NONE unless that is proven */
    gboolean counted; /* whether the game has a score, and so a `lead` */
    gboolean exact;   /* whether `lead` is certain */
    double lead;      /* at the end, with best play */
} Outlook;

/* What one player does before the other acts: one action, or the two stones of Connect6. */
typedef struct {
    int length;
    Action actions[MAX_TURN_ACTIONS];
} Turn;

typedef struct {
    int length;
    Action actions[SEARCH_MAX_LINE];
} Sequence;

/* One action. The first of a turn stands for all of it, and the others have no loss. */
typedef struct Judgement {
    Colour player;
    int span;             /* how many actions its turn has; 0 if it is not the first of them */
    Outlook best, played; /* after the computer's turn and after this one, searched alike */
    double loss;          /* of the player's chance, from 0 to 1 */
    Verdict verdict;
    gboolean missed_win; /* the player had a forced win, and has none after this */
    Sequence line;       /* the computer's choice in its place, and what follows */
    Sequence refutation; /* what follows this turn */
} Judgement;

typedef struct Review {
    guint length;          /* the game's, in actions */
    Outlook *outlooks;     /* length + 1: number N is the position after N actions */
    Judgement *judgements; /* length: number N is the action played from outlook N */
    int effort;
    char engine[64]; /* the version and the weights that made it */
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

/* Of the player's lead; 0 in a game without a score. */
double judgement_discs_lost(const Judgement *judgement);

/* The index of the first action of the turn that has action `index`. */
guint review_turn_start(const Review *review, guint index);

guint review_count(const Review *review, Colour player, Verdict verdict);
guint review_count_missed_wins(const Review *review, Colour player);

/* As much of the turn that begins at `position` as there is in a legal line. */
Turn turn_of_line(const Position *position, const Action *line, int length);
Turn turn_of_game(const SavedGame *game, guint index);
Position turn_apply(const Position *position, const Turn *turn);

/* The order of the stones does not count. */
gboolean turn_equal(const Turn *a, const Turn *b);
