/* The computer at the board: as the rival in a local game, or in our own seat when we are a bot. */
#pragma once

#include "src/session/sessions.h"

typedef struct Computer Computer;
typedef gboolean (*IsBot)(const Key *key, gpointer data);

/* Unless `own_level` is 0, that level plays all our games over the network. */
Computer *computer_new(Sessions *sessions, int own_level, IsBot is_bot, gpointer data);
void computer_free(Computer *computer);

/* Call it after any change to a game. The computer acts only from the main loop. */
void computer_notice_change(Computer *computer);

/* Call it when a game ends, so that a lost line is not played again. */
void computer_learn(Computer *computer, const Session *session);

/* Why the computer could not make the move that is due, or NULL. */
const char *computer_trouble(const Computer *computer);
void computer_try_again(Computer *computer);
