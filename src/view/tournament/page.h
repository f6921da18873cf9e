/* The Tournament page, but for its tables and menus. */
#pragma once

#include "src/view/card.h"
#include "src/view/tournament/status.h"

typedef struct {
    TournamentHeading heading;
    Button join, leave;
    gboolean closes, exports, renames; /* whether to offer each */

    gboolean organises; /* then these are shown, and the menus of bots and of entrants */
    Button start, next, pause, resume, finish;

    gboolean asks; /* the first card is the question */
    Cards cards;
} TournamentPageView;

/* `question` is the step that waits to be confirmed, or NULL. NULL if the id is not known. */
const TournamentPageView *tournament_page_view(Pool *pool, const Hash *id, const Request *question);
json_t *tournament_page_json(const TournamentPageView *view);

/* What can be done with one row of the pairings. */
typedef struct {
    Button open;   /* to watch or to replay */
    Button decide; /* none but for the organiser */
} PairingButtons;

/* A negative number, for no row, gives buttons that are not enabled. */
PairingButtons tournament_pairing_buttons(Pool *pool, const Hash *id, int game_number);
json_t *tournament_pairing_buttons_json(const PairingButtons *buttons);
