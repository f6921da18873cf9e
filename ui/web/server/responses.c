#include "ui/web/server/responses.h"

#include <string.h>

/* Untranslated file: these are headers. */
static const char *const guards[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
     "img-src 'self' data: blob:; media-src 'self' data: blob:; base-uri 'none'; "
     "form-action 'none'; frame-ancestors 'none'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-cache"},
    {"Vary", "Accept-Encoding, Accept-Language"},
};

const char *request_header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static void release(void *body)
{
    g_bytes_unref(body);
}

static Response make(guint status, GBytes *body, const char *type)
{
    gsize size = 0;
    const void *data = body ? g_bytes_get_data(body, &size) : NULL;
    struct MHD_Response *content =
        MHD_create_response_from_buffer_with_free_callback_cls(size, (void *)data, release, body);
    MHD_add_response_header(content, "Content-Type", type);
    MHD_add_response_header(content, "X-Content-Type-Options", "nosniff");
    return (Response){status, content};
}

Response response_bytes(guint status, GBytes *body)
{
    return make(status, body, body ? "application/octet-stream" : "text/plain");
}

Response response_file(const SiteFile *file, struct MHD_Connection *connection)
{
    const char *encodings = request_header(connection, "Accept-Encoding");
    gboolean zipped = encodings && strstr(encodings, "gzip");
    gboolean known = g_strcmp0(request_header(connection, "If-None-Match"), file->version) == 0;
    /* libmicrohttpd leaves the body out of a 304. */
    Response response = make(known ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK,
                             g_bytes_ref(zipped ? file->gzipped : file->plain), file->type);
    if (zipped)
        MHD_add_response_header(response.content, "Content-Encoding", "gzip");
    MHD_add_response_header(response.content, "ETag", file->version);
    for (gsize i = 0; i < G_N_ELEMENTS(guards); i++)
        MHD_add_response_header(response.content, guards[i][0], guards[i][1]);
    return response;
}
