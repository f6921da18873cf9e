/* Sends chat through the outbox, says what has not arrived, and answers for what has come. */
#pragma once

#include "src/app/chat/outbox.h"
#include "src/app/roster/roster.h"
#include "src/store/chat.h"

typedef struct Delivery Delivery;

typedef struct {
    /* Called once for each line. FALSE if the writer should be told that it will not be seen. */
    gboolean (*receive)(gpointer data, const Player *writer, const json_t *message, gint64 id);
    /* Who lacks our line `id` has changed. `remark` is NULL if nobody does. */
    void (*remark)(gpointer data, gint64 id, const char *remark);
    gpointer data;
} DeliveryHandlers;

Delivery *delivery_new(Events *events, Settings *settings, Network *network, Roster *roster,
                       const DeliveryHandlers *handlers);
void delivery_free(Delivery *delivery);

const Outbox *delivery_outbox(Delivery *delivery);

/* Takes the message. `readers` is of Key. */
void delivery_post(Delivery *delivery, gint64 id, json_t *message, const GArray *readers);
void delivery_withdraw(Delivery *delivery, const Key *reader);

char *delivery_remark(Delivery *delivery, const StoredLine *line); /* or NULL */
