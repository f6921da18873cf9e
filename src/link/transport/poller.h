/* Watches many sockets through one epoll descriptor. GLib polls every source on every turn of the
 * main loop, which with a hundred links made each ping cost more than a signature. */
#pragma once

#include <glib.h>

typedef struct {
    int descriptor;
    gboolean wants_to_write;
    void (*ready)(gboolean readable, gboolean writable, gpointer data);
    gpointer data;
} Watch;

typedef struct Poller Poller;

Poller *poller_new(void);
void poller_free(Poller *poller);

/* A watch that is removed while others are being served may still be called once in that round, so
 * it must not be freed from inside any watch's callback. */
gboolean poller_add(Poller *poller, Watch *watch);
void poller_remove(Poller *poller, const Watch *watch);
void poller_want_to_write(Poller *poller, Watch *watch, gboolean wanted);
