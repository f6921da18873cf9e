/* Playing in a tournament: entering, and starting each game. Every request is repeated until the
 * log shows that it has arrived. */
#pragma once

#include "src/app/tournaments/replicas.h"

/* `replica` may be NULL, for one that is not known. */
gboolean entrant_may_join(const Replicas *replicas, const Replica *replica, GError **error);
gboolean entrant_join(const Replicas *replicas, Replica *replica, GError **error);
void entrant_leave(Replica *replica);

/* Whether it keeps this player from other games. */
gboolean entrant_is_due(const Replica *replica);
gboolean entrant_allows_start(const Replica *replica, const PairedChallenge *challenge);
gboolean entrant_allows_resuming(const Replica *replica, const Header *header);

void entrant_answer_invitation(const Replicas *replicas, Replica *replica);

/* `games_changed` if one of our tournament games has begun or ended since the last call. */
void entrant_attend(Replica *replica, gboolean games_changed);

/* Since when it has been our first turn in the live game. It starts as zeros. */
typedef struct {
    Moment moment;
    Milliseconds since;
} FirstTurn;

void entrant_mind_first_move(const Replicas *replicas, FirstTurn *first);

Receiver entrant_receive_invite;
