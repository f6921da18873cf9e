/* libmicrohttpd on the main loop: serves the page, and passes its POSTs to the door. */
#pragma once

#include "ui/web/server/logic/door.h"

#include <gio/gio.h>

typedef struct Http Http;

/* The page has been fetched, by a browser on this computer if `own`. */
typedef void (*LoadedFunc)(gboolean own, gpointer data);

/* The socket is used through a copy. */
Http *http_new(GSocket *listener, Door *door, LoadedFunc loaded, gpointer data, GError **error);

/* Takes no more requests, so that the door can be freed, which must come before http_free. */
void http_stop(Http *http);
void http_free(Http *http);

/* For the door's World. */
void http_respond(HttpRequest *request, Status status, GBytes *body);
