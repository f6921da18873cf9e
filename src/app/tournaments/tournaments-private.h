/* The state of Tournaments. */
#pragma once

#include "src/app/tournaments/boards.h"
#include "src/app/tournaments/entrant.h"
#include "src/app/tournaments/tournaments.h"

struct Tournaments {
    Services services;
    Replicas replicas;
    Boards *boards;
    FirstTurn first_turn;
    guint timer;
    gboolean timer_is_prompt;
    gboolean games_changed; /* one of our tournament games has begun or ended */
};

/* messages.c */
void tournaments_register_messages(Tournaments *tournaments);
void tournaments_receive_own(gpointer data, const json_t *message);
