/* Passes logs on. Everyone says how long their replica is, and fetches what they lack from anyone.
 */
#pragma once

#include "src/app/tournaments/replica.h"

void gossip_linked(Replica *replica, const Key *key);
void gossip_announce_to(const Replica *replica, const Key *key);
void gossip_forget(Replica *replica, const Key *key);
gboolean gossip_is_behind(const Replica *replica);
gboolean gossip_attend(Replica *replica); /* returns whether more is due later */
void gossip_hand_over(Replica *replica);  /* before the organiser quits */
Receiver gossip_receive_head, gossip_receive_get, gossip_receive_log;
