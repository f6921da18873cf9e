/* What the other pages need to know of the game on the board. */
#pragma once

#include "engine/rules/position.h"
#include "src/view/card.h"

typedef struct Session Session;

/* All is zeros without a game. */
typedef struct {
    gboolean has_game, active, over, my_turn;
    gboolean local, shared; /* played on this computer; by two people at its keyboard */
    gboolean watched;
    gboolean live; /* we play it over the network, and it is active */
    Hash match;
} PlayStatus;

PlayStatus play_status(App *app);

/* These two need a game. "Your turn", "Bo to move"; and what is asked of whoever is to act, or NULL
 * for an ordinary move. */
const char *play_turn_title(Pool *pool);
const char *play_prompt(Pool *pool);

/* A card that leads back to the game being played, if there is one. */
void play_add_way_back(Pool *pool, Cards *cards);

/* The name of whoever sits at `seat`, as the lobby shows it if they are there. */
const char *play_seat_label(Pool *pool, const Session *session, Colour seat);

/* The person or computer that our wins are counted against; NULL if there is none. */
const Key *play_rival(const Session *session);
