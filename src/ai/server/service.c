#include "src/ai/server/service.h"

#include <math.h>

enum { USUAL_SECONDS = 1, MOST_MOVES_AHEAD = 20 };

void server_say(Server *server, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(server->replies, "%s\n", text);
    fflush(server->replies);
}

static gpointer work(gpointer data)
{
    Server *server = data;
    server->job(server);
    g_async_queue_push(server->finished, server);
    return NULL;
}

void server_begin_job(Server *server, Job job)
{
    server->job = job;
    server->worker = g_thread_new("search", work, server);
}

void server_await(Server *server, double patience)
{
    if (!server->worker)
        return;
    if (!g_async_queue_timeout_pop(server->finished, (guint64)(patience * G_USEC_PER_SEC))) {
        atomic_store(&server->stop, true);
        g_async_queue_pop(server->finished);
    }
    g_thread_join(g_steal_pointer(&server->worker));
    atomic_store(&server->stop, false);
}

SearchRequest server_request(Server *server, double seconds)
{
    SearchRequest request = server->limits;
    if (seconds > 0 && (request.seconds <= 0 || seconds < request.seconds))
        request.seconds = MIN(seconds, MAX_THINKING_SECONDS);
    if (request.seconds <= 0)
        request.seconds = USUAL_SECONDS;
    request.seed = request.level < LEVEL_MAX ? g_random_int() : 0;
    request.stop = &server->stop;
    return request;
}

double seconds_with_margin(double seconds)
{
    return MAX(seconds - MIN(seconds / 4, 0.02 + MIN(seconds / 20, 0.2)), 0.001);
}

double seconds_from_clock(const Position *position, double left)
{
    int own_moves = position_count(position, COLOUR_NONE) / 2;
    return seconds_with_margin(left / (MIN(own_moves, MOST_MOVES_AHEAD) + 2));
}

gboolean number_take(Span *text, double *number)
{
    Span word = word_take(text);
    g_autofree char *digits = g_strndup(word.at, span_length(word));
    char *end;
    *number = g_ascii_strtod(digits, &end);
    return *digits && !*end && isfinite(*number);
}
