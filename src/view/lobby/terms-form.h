/* The forms that choose a game and its options. Each begins as it was last left. */
#pragma once

#include "src/common/terms.h"
#include "src/view/card.h"

typedef enum { START_CHALLENGE, START_TABLE, START_SHARED, START_COMPUTER } StartMode;

/* Labels, of which exactly one is chosen. */
typedef struct {
    const char **labels;
    int count, chosen;
} OptionList;

/* One game on offer. Of the terms, only the game, the size, the opening and the fouls matter. */
typedef struct {
    Terms terms;
    const char *title, *summary, *size, *variant;
    const char *rules_title; /* NULL if it has no rules to choose among */
    const char *help_title;
} GameOffer;

GameOffer game_offer(Pool *pool, const Terms *terms);

typedef struct {
    const char *heading, *start;
    Terms last;
    const GameOffer *games;
    guint game_count;
    OptionList colours; /* in the order of ColourChoice; empty if there is no choice */
    gboolean has_privacy, has_level;
} TermsForm;

/* `opponent` matters only for a challenge. */
const TermsForm *terms_form(Pool *pool, StartMode mode, const Key *opponent);
json_t *terms_form_json(const TermsForm *form);

/* What the form sends. The computer is whichever was last chosen. */
Request terms_form_start(Pool *pool, StartMode mode, const Terms *terms, const Key *opponent);
Request terms_form_remember(Pool *pool, StartMode mode, const Terms *terms);

/* Why that computer cannot play by these terms, or NULL. */
const char *terms_form_computer_refusal(Pool *pool, const Terms *terms);

/* Each game keeps its own rules, whatever was played since. */
Request terms_form_remember_rules(Pool *pool, const Terms *terms);

/* The rest needs no app in the pool. */
gboolean game_has_rules_to_choose(const Game *game);

typedef struct {
    OptionList sizes;    /* the game's usual ones and, if there may be others, one more */
    OptionList openings; /* the game's */
    const char *opening_summary;
    gboolean has_sizes, has_other_size, has_openings, has_fouls;
} RulesForm;

RulesForm rules_form(Pool *pool, const Terms *terms);

/* The usual clocks. The last is for any other. */
OptionList clock_options(Pool *pool, const Terms *terms);

/* Gives `terms` that clock, or `minutes` and `seconds` for the last. */
void clock_option_apply(int option, int minutes, int seconds, Terms *terms);
