/* Every board at once, for a wall. Players send their game so far to whoever follows the
 * tournament. */
#pragma once

#include "src/app/tournaments/replicas.h"

typedef struct Boards Boards;

Boards *boards_new(const Replicas *replicas);
void boards_free(Boards *boards);

void boards_follow(Boards *boards, const Hash *id); /* NULL stops */
gboolean boards_are_following(const Boards *boards, const Hash *id);
const Match *boards_find(const Boards *boards, guint game_number);        /* or NULL */
void boards_take(Boards *boards, const PairedGame *paired, Match *match); /* takes the match */

/* Whether `key` follows that tournament; NULL for none. */
void boards_set_viewer(Boards *boards, const Key *key, const Hash *id);

void boards_linked(Boards *boards, const Key *key);
void boards_attend(Boards *boards);
