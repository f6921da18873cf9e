/* HTTP responses, each with the headers that keep the page to itself. */
#pragma once

#include "ui/web/server/site.h"

#include <microhttpd.h>

typedef struct {
    guint status;
    struct MHD_Response *content;
} Response;

/* Takes the body, which may be NULL. */
Response response_bytes(guint status, GBytes *body);

Response response_file(const SiteFile *file, struct MHD_Connection *connection);

const char *request_header(struct MHD_Connection *connection, const char *name);
