/* Running a tournament: when we may sign, players' requests, and the director's decisions. */
#pragma once

#include "src/app/tournaments/replica.h"

gboolean organiser_check_settled(const Replica *replica, GError **error);
Director *organiser_director(Replica *replica);

gboolean organiser_append(Replica *replica, LedgerEntry entry, GError **error);
gboolean organiser_take_out(Replica *replica, const Key *key, EntrantStatus status, GError **error);

/* Fixes an entrant's name. NULL lets it follow their own again. */
gboolean organiser_name(Replica *replica, int player, const char *name, GError **error);

/* Why nobody is forfeited, once that has lasted long enough to be worth a word. */
Hold organiser_hold(const Replica *replica);
Trouble organiser_trouble(const Replica *replica, const PairedGame *paired);

void organiser_attend(Replica *replica);
void organiser_unlinked(Replica *replica, const Key *key);

/* `sender` need not be here: these may have been relayed. */
void organiser_take_report(Replica *replica, const Key *sender, const json_t *message);
void organiser_take_record(Replica *replica, const Match *match, GBytes *proof, const Key *sender);

Receiver organiser_receive_join, organiser_receive_leave, organiser_receive_report;
