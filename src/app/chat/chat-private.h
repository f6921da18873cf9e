/* The Chat's state, and what chat.c asks of conversations.c. */
#pragma once

#include "src/app/chat/chat.h"
#include "src/app/chat/delivery.h"

struct Chat {
    Events *events;
    Settings *settings;
    Network *network;
    Roster *roster;
    Games *games;
    Delivery *delivery;

    Conversation everyone, game;
    GPtrArray *private_ones; /* of Conversation */
    guint64 serial;

    Hash game_subject; /* what the game's lines belong to: the opponent, or a watched match */
    GPtrArray *held;   /* watchers' lines that wait for the end of the game */
};

void conversations_init(Chat *chat);
void conversations_clear(Chat *chat);

/* Opens a private conversation if need be. */
Conversation *conversations_obtain(Chat *chat, Scope scope, const Key *key);

/* `label` is NULL for Parlour's own words. */
ChatLine *conversations_append(Chat *chat, Conversation *conversation, const Key *key,
                               const char *label, const char *text, gint64 date);

void conversations_remark(gpointer data, gint64 id, const char *remark);
