/* Following somebody else's game, from both of its players. */
#pragma once

#include "src/session/sessions.h"

typedef struct Watching Watching;

Watching *watching_new(Sessions *sessions);
void watching_free(Watching *watching); /* after the sessions */

/* Asks `player` to show a match; EVENT_START or EVENT_ERROR follows. */
void watching_start(Watching *watching, const Key *player, const Hash *match);

/* Whether a game has been asked for, or is still on the board. */
gboolean watching_is_on(const Watching *watching);
void watching_stop(Watching *watching);

/* As in network-games.h. */
void watching_link_changed(Watching *watching, const Key *key);
void watching_linked(Watching *watching, const Key *key);
void watching_unlinked(Watching *watching, const Key *key);

void watching_receive_show(gpointer data, const Key *key, const json_t *message);
void watching_receive_waiting(gpointer data, const Key *key, const json_t *message);

/* A player and a watcher both get these two. Each returns whether it was meant for the watcher. */
gboolean watching_take_entry(Watching *watching, const Key *key, const json_t *message);
gboolean watching_take_unwatch(Watching *watching, const Key *key, const json_t *message);
