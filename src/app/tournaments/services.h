/* What the files of this folder may use: the parts below, the timer, and a way to send. */
#pragma once

#include "src/app/challenges/challenges.h"
#include "src/app/games/games.h"
#include "src/app/roster/roster.h"

#define tournament_debug(...) g_log("parlour-tournament", G_LOG_LEVEL_DEBUG, __VA_ARGS__)

typedef struct {
    Events *events;
    Settings *settings;
    Network *network;
    Roster *roster;
    Games *games;
    Challenges *challenges;
    GHashTable *allowances; /* by key; see services_may_trouble */

    /* The owner's. */
    void (*attend_soon)(gpointer data);
    void (*receive_own)(gpointer data, const json_t *message);
    gpointer data;
} Services;

/* Messages and news only note what has happened; whatever is due is done together, soon after. */
void services_attend_soon(const Services *services);

/* Takes the message. It may be to ourselves. */
void services_send(const Services *services, const Key *key, json_t *message);

/* Takes from the allowance for fetching from that player, and for relaying on their behalf. */
gboolean services_may_trouble(const Services *services, const Key *key);
