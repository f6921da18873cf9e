#include "src/ai/server/service.h"

static const Service *const services[] = {
    [PROTOCOL_GTP] = &service_gtp,
    [PROTOCOL_NBOARD] = &service_nboard,
    [PROTOCOL_GOMOCUP] = &service_gomocup,
};

Server *server_new(Protocol protocol, const SearchRequest *limits, FILE *replies)
{
    Server *server = g_new0(Server, 1);
    server->service = services[protocol];
    server->state = g_malloc0(server->service->state_size);
    server->limits = *limits;
    server->replies = replies;
    server->service->begin(server);
    return server;
}

gboolean server_feed(Server *server, Span bytes)
{
    while (!server->ended && line_buffer_fill(&server->line, &bytes)) {
        Span line = span_trim(span_of(server->line.text));
        if (server->line.too_long)
            server_say(server, "%s", server->service->too_long);
        else if (!span_is_empty(line))
            server->service->obey(server, line);
    }
    return !server->ended;
}

void server_free(Server *server)
{
    if (server_feed(server, span_of("\n")) && server->service->farewell)
        server->service->obey(server, span_of(server->service->farewell));
    server_await(server, 0);
    builtin_engine_clear(&server->builtin);
    g_free(server->state);
    g_free(server);
}
