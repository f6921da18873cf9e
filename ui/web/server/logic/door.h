/* The guests' server without its sockets and processes: docs/reference/guest-protocol.md.
 * `address` is the browser's, in numbers. */
#pragma once

#include "ui/web/server/logic/world.h"

typedef struct Door Door;

/* It starts shut. Freeing it answers every held request, and leaves the players to the caller. */
Door *door_new(const World *world, const char *folder);
void door_free(Door *door);

/* Each request gets one call of `respond`, now or later. */
void door_hello(Door *door, HttpRequest *request, const char *address, GBytes *body);
void door_sealed(Door *door, HttpRequest *request, const char *address, GBytes *body);

/* For any other request: whether that address is within its rate, for an answer of this size. */
gboolean door_may_serve(Door *door, const char *address, gsize size);

void door_hear_host(Door *door, json_t *message);

/* With NULL, the process has ended. */
void door_hear_player(Door *door, const char *id, json_t *message);

/* Call it a few times a second. */
void door_tick(Door *door);

/* Call it after a run of the others, so that what belongs together goes out together. */
void door_settle(Door *door);

/* Asks every player to end. Their guests are expected back when the door next starts. */
void door_end_players(Door *door);
