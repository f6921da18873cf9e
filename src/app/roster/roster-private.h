/* The Roster's state, and what its files ask of each other. */
#pragma once

#include "src/app/roster/roster.h"

struct _Roster {
    GObject parent;
    Events *events;
    Settings *settings;
    Network *network;

    Player self;
    gboolean do_not_disturb, table_is_open;
    gboolean is_playing; /* `self.opponent` says with whom, even in a private game */
    json_t *status;      /* as last broadcast */

    GPtrArray *players; /* of Player */
    GHashTable *by_key;
    GPtrArray *blocked; /* of Player */
};

static inline Player *roster_find(Roster *roster, const Key *key)
{
    return g_hash_table_lookup(roster->by_key, key);
}

/* guests.c */
void guests_label_hosts(Roster *roster);
void guests_set_voucher(Roster *roster, Player *player, const Voucher *voucher); /* which holds */
void guests_read_status(Roster *roster, Player *player, const json_t *message);
void guests_write_status(const Player *self, json_t *message);
gboolean guests_may_block(Roster *roster, const Player *player, GError **error);
gboolean guests_refuse_room(Roster *roster, GError **error);

/* names.c */
void names_relabel(Roster *roster, const char *skeleton);
void names_set(Roster *roster, Player *player, const char *name);

/* self.c */
void self_begin(Roster *roster, const AppOptions *options);
void self_set_voucher(Roster *roster, const Voucher *voucher);

/* trust.c */
void trust_load(Roster *roster);

/* Remembers a player who has come or taken a new name. Returns whether that calls for a warning. */
gboolean trust_recognise(Roster *roster, Player *player);
void trust_warn(Roster *roster, const Player *player);
