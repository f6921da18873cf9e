/* One protocol's side of a server. Replies are for programs, and are not translated. */
#pragma once

#include "src/ai/builtin-engine.h"
#include "src/ai/lines.h"
#include "src/ai/server/server.h"
#include "src/common/process/worker.h"

typedef struct {
    gsize state_size;
    void (*begin)(Server *server);
    /* Must call server_await before it touches anything that a job uses. */
    void (*obey)(Server *server, Span line);
    const char *too_long; /* the reply to a line that is */
    const char *farewell; /* the command that the end of the input stands for; may be NULL */
} Service;

extern const Service service_gtp, service_nboard, service_gomocup;

typedef void (*Job)(Server *server);

struct Server {
    const Service *service;
    gpointer state; /* the service's own, zeroed */
    SearchRequest limits;
    BuiltinEngine builtin;
    FILE *replies;
    gboolean ended;
    LineBuffer line;

    Job job; /* the last one begun */
    Worker *worker;
    atomic_bool stop;
};

void server_say(Server *server, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Runs the job on a thread, so that commands can be read meanwhile. */
void server_begin_job(Server *server, Job job);

/* Waits for any job, and tells it to stop after `patience` seconds. */
void server_await(Server *server, double patience);

/* For a move that the other program allows `seconds`, or 0 if it has not said. */
SearchRequest server_request(Server *server, double seconds);

/* What to plan on, so that a reply that must take at most `seconds` arrives in time. */
double seconds_with_margin(double seconds);

/* A move's share of the time that is left for the game. */
double seconds_from_clock(const Position *position, double left);

/* Takes a word, which must be a finite number. */
gboolean number_take(Span *text, double *number);
