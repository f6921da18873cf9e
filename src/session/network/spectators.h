/* Those to whom we show one of our games. */
#pragma once

#include "src/link/mesh.h"
#include "src/session/session.h"

typedef struct Spectators Spectators;

Spectators *spectators_new(Mesh *mesh, const Session *session);
void spectators_free(Spectators *spectators);

/* Shows the game to someone who already holds `heads` of it. */
void spectators_add(Spectators *spectators, const Key *key, const Heads *heads);
void spectators_remove(Spectators *spectators, const Key *key);

void spectators_send_entries(Spectators *spectators); /* those that each still lacks */
void spectators_send_waiting(Spectators *spectators); /* whether the opponent is away */
void spectators_keep_near(Spectators *spectators);    /* see mesh_keep_quick */
void spectators_dismiss(Spectators *spectators);
