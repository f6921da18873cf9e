/* What two players agree to play: the game and its options. */
#pragma once

#include "engine/rules/game.h"
#include "engine/rules/opening.h"
#include "src/common/time.h"

enum { MAX_CLOCK_MINUTES = 180, MAX_INCREMENT_SECONDS = 180 };

typedef enum {
    CHOICE_BLACK = COLOUR_BLACK,
    CHOICE_WHITE = COLOUR_WHITE,
    CHOICE_RANDOM,
} ColourChoice;

typedef struct Terms {
    const Game *game;
    int size;
    const Opening *opening;
    gboolean claim_fouls;
    ColourChoice colour;    /* of whoever makes the proposal */
    Milliseconds clock;     /* for each player; 0 for no clock */
    Milliseconds increment; /* a whole number of seconds */
    gboolean private_game;  /* nobody may watch */
} Terms;

Terms terms_default(const Game *game);

/* The position before the first action. */
Position terms_start(const Terms *terms);

/* Finds a game by name, or says which ones there are. */
const Game *terms_find_game(const char *name, GError **error);

/* Applies one option, such as "size=19". */
gboolean terms_set_option(Terms *terms, const char *option, GError **error);

/* Reads "GAME [OPTION...]", as in "gomoku clock=5+3 colour=random". */
gboolean terms_parse(const char *text, Terms *terms, GError **error);

/* The text that terms_parse reads, with every option spelled out. */
char *terms_text(const Terms *terms);

/* For people, without the colour: "Gomoku 15×15 · Swap2 · 5+3". */
char *terms_describe(const Terms *terms);

/* The same terms, proposed from the other side of the table. */
Terms terms_mirror(const Terms *terms);

gboolean terms_equal(const Terms *a, const Terms *b);
