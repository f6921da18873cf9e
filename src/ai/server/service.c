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

static void work(gpointer data)
{
    Server *server = data;
    server->job(server);
}

void server_begin_job(Server *server, Job job)
{
    server->job = job;
    server->worker = worker_start(work, server);
}

void server_await(Server *server, double patience)
{
    if (!server->worker)
        return;
    if (!worker_await(server->worker, patience))
        atomic_store(&server->stop, true);
    g_clear_pointer(&server->worker, worker_finish);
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
