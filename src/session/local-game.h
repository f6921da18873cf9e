/* The kind of game that is played on this computer, where nobody has to wait for consent. */
#pragma once

#include "src/session/sessions.h"

/* Takes `match`, which must have a seat for us. */
Session *local_game_open(Sessions *sessions, Match *match, const char *rival);

/* Puts a new game on the board, with its first actions already made. Fills in the header's keys. */
void local_game_begin(Sessions *sessions, Header *header, const char *rival, const Action *actions,
                      int count);

void local_game_show(Session *session);

/* The game that was on the board stays in memory, so that the caller may still use it. */
void local_game_clear_board(Sessions *sessions);

/* Makes the computer's move, or resigns for it. */
void local_game_sign_for_rival(Session *session, EntryKind kind, const char *text);

/* Who plays in it. */
typedef struct {
    Sessions *sessions;
    const char *rival;
    Colour own_seat;
} LocalPlayers;

LocalPlayers local_game_players(const Session *session);
