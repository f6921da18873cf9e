/* The NBoard protocol, version 2. It has no error reply, so trouble goes to the status line. */
#include "engine/formats/gamefile.h"
#include "engine/formats/moves.h"
#include "src/ai/move-history.h"
#include "src/ai/server/service.h"

#include <stdlib.h>

/* Untranslated file: its text is the protocol's. */

enum { MAX_DEPTH = 60, LONGEST_SEARCH = 30, LONGEST_LINE = 12 };

/* How long a hint may go on when the input has moved on to `quit`. */
static const double parting_seconds = 0.5;

typedef struct {
    MoveHistory history;
    int depth; /* 0 until it is set */
    int hints; /* how many are wanted */
    gboolean timed[2];
    double left[2]; /* seconds on each colour's clock */
} NBoard;

static void begin(Server *server)
{
    const Game *game = protocol_game(PROTOCOL_NBOARD, 0);
    Position start = position_start(game, game->size);
    move_history_begin(&((NBoard *)server->state)->history, &start);
}

static Token square(const Position *position, Action action)
{
    Token token = action.kind == ACTION_PASS ? (Token){"PA"} : action_token(position, action);
    token.text[0] = g_ascii_toupper(token.text[0]);
    return token;
}

/* With a point, whatever the locale. */
static Token decimal(double number)
{
    Token token;
    g_ascii_formatd(token.text, sizeof token.text, "%.2f", number + 0.0);
    return token;
}

static SearchRequest request_for(Server *server, double seconds)
{
    const NBoard *nboard = server->state;
    SearchRequest request =
        server_request(server, seconds > 0 || !nboard->depth ? seconds : LONGEST_SEARCH);
    request.depth = nboard->depth;
    return request;
}

static void go(Server *server)
{
    const NBoard *nboard = server->state;
    const Position *position = &nboard->history.position;
    Colour turn = position->turn;
    SearchRequest request = request_for(
        server, nboard->timed[turn] ? seconds_from_clock(position, nboard->left[turn]) : 0);
    SearchResult result = {{ACTION_PASS, POINT_NONE}};
    double began = search_now();
    if (position->winner == WINNER_NONE &&
        !builtin_engine_think(&server->builtin, position, &request, &result, NULL)) {
        server_say(server, "status Error: out of memory");
        return;
    }
    Token seconds = decimal(search_now() - began);
    server_say(server, "nodestats %" G_GUINT64_FORMAT " %s", result.nodes, seconds.text);
    server_say(server, "=== %s/%s/%s", square(position, result.action).text,
               decimal(result.score).text, seconds.text);
}

/* The protocol wants values for several moves, so each one's position is searched by itself. */
static gboolean weigh(Server *server, Action action, SearchRequest request, SearchResult *result)
{
    const Position *position = &((NBoard *)server->state)->history.position;
    Position next = *position;
    position_apply(&next, action);
    SearchResult reply = {.exact = true};
    int discs[2];
    request.depth--;
    if (next.winner != WINNER_NONE && position_score(&next, next.winner, discs))
        reply.score = discs[colour_other(position->turn)] - discs[position->turn];
    else if (!builtin_engine_think(&server->builtin, &next, &request, &reply, NULL))
        return FALSE;

    *result = (SearchResult){action,
                             -reply.score,
                             .exact = reply.exact,
                             .depth = reply.depth + 1,
                             .line = {action},
                             MIN(reply.line_length + 1, LONGEST_LINE)};
    memcpy(result->line + 1, reply.line, (gsize)(result->line_length - 1) * sizeof(Action));
    return TRUE;
}

static int best_first(const void *a, const void *b)
{
    double first = ((const SearchResult *)a)->score, second = ((const SearchResult *)b)->score;
    return (first < second) - (first > second);
}

/* Gives whether all that it showed is exact. */
static gboolean show_hints(Server *server, SearchResult *results, int count)
{
    const NBoard *nboard = server->state;
    gboolean exact = TRUE;
    qsort(results, (gsize)count, sizeof *results, best_first);
    for (int i = 0; i < count; i++)
        exact &= results[i].exact;
    for (const SearchResult *result = results; result < results + MIN(count, nboard->hints);
         result++) {
        g_autoptr(GString) text = g_string_new("search ");
        for (int i = 0; i < result->line_length; i++)
            g_string_append(text, square(&nboard->history.position, result->line[i]).text);
        server_say(server, "%s %s 0 %d%s", text->str, decimal(result->score).text,
                   result->exact ? 100 : result->depth, result->exact ? "%" : "");
    }
    return exact;
}

/* Only whole rounds are shown, and the first is too quick to need stopping. */
static void hint(Server *server)
{
    const NBoard *nboard = server->state;
    Action actions[MAX_ACTIONS];
    int count = position_legal(&nboard->history.position, actions);
    g_autofree SearchResult *results = g_new0(SearchResult, count + 1);
    SearchRequest limits = request_for(server, 0);
    double deadline = search_now() + limits.seconds;
    int last = limits.depth ? MAX(limits.depth, 2) : MAX_DEPTH, first = 2 + last % 2;
    for (int depth = first; depth <= last; depth += 2) {
        SearchRequest request = {LEVEL_MAX, .depth = depth, .threads = limits.threads};
        for (int i = 0; i < count; i++) {
            if (depth > first) {
                request.seconds = MAX(deadline - search_now(), 0.001);
                request.stop = limits.stop;
            }
            if (!weigh(server, actions[i], request, &results[i]))
                return;
            if (depth > first && (atomic_load(limits.stop) || search_now() > deadline ||
                                  (!results[i].exact && results[i].depth < depth)))
                return;
        }
        if (show_hints(server, results, count))
            return;
    }
}

/* "90", "1:30" or "0:01:30.5". */
static double read_seconds(Span text)
{
    double seconds = 0, part;
    for (; !span_is_empty(text); span_take(&text, 1)) {
        Span digits = span_take(&text, span_count_until(text, ":"));
        seconds =
            seconds * 60 + (number_take(&digits, &part) ? CLAMP(part, 0, MAX_THINKING_SECONDS) : 0);
        seconds = MIN(seconds, MAX_THINKING_SECONDS);
    }
    return seconds;
}

/* Of "F5/evaluation/time", or "time/increment/extension". */
static Span field(Span text, int index)
{
    for (; index > 0; index--)
        span_take(&text, span_count_until(text, "/") + 1);
    return span_trim(span_take(&text, span_count_until(text, "/")));
}

/* A saved game keeps no times, so they are read from the text. */
static void read_clocks(NBoard *nboard, Span game)
{
    static const char *const clocks[] = {"tb", "tw"}, *const moves[] = {"b", "w"};
    nboard->timed[COLOUR_BLACK] = nboard->timed[COLOUR_WHITE] = FALSE;
    while (!span_is_empty(game)) {
        Span name = span_trim(span_take(&game, span_count_until(game, "[")));
        span_take(&game, 1);
        Span value = span_take(&game, span_count_until(game, "]"));
        span_take(&game, 1);
        for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
            if (span_is(name, "ti") || span_is(name, clocks[colour])) {
                nboard->left[colour] = read_seconds(field(value, 0));
                nboard->timed[colour] = nboard->left[colour] > 0;
            } else if (span_is(name, moves[colour])) {
                nboard->left[colour] -= read_seconds(field(value, 2));
            }
        }
    }
}

static void set_game(Server *server, Span text)
{
    NBoard *nboard = server->state;
    FileHints hints = {protocol_game(PROTOCOL_NBOARD, 0)};
    g_autoptr(GameFile) file = gamefile_read(text.at, span_length(text), &hints, NULL);
    const SavedGame *game = file && file->games->len > 0 ? file->games->pdata[0] : NULL;
    if (game && game->game == hints.game) {
        move_history_load(&nboard->history, game);
        read_clocks(nboard, text);
    } else if (file && file->problems->len > 0) {
        server_say(server, "status Error: %s", ((FileProblem *)file->problems->pdata[0])->message);
    } else {
        server_say(server, "status Error: that is not a game in GGF");
    }
}

static void on_set(Server *server, Span arguments)
{
    Span what = word_take(&arguments);
    double depth;
    if (span_is(what, "game")) {
        set_game(server, arguments);
    } else if (span_is(what, "depth") && number_take(&arguments, &depth) && depth >= 1) {
        ((NBoard *)server->state)->depth = (int)MIN(depth, MAX_DEPTH);
        server_say(server, "set myname Parlour");
    } else if (span_is(what, "depth")) {
        server_say(server, "status Error: a depth is a number from 1");
    }
}

static void on_move(Server *server, Span arguments)
{
    NBoard *nboard = server->state;
    const Position *position = &nboard->history.position;
    Span move = field(arguments, 0);
    Action action;
    Refusal refusal = moves_parse(position, word_take(&move), &action);
    if (refusal == REFUSAL_NONE)
        refusal = move_history_play(&nboard->history, action);
    if (refusal == REFUSAL_NONE)
        nboard->left[colour_other(position->turn)] -= read_seconds(field(arguments, 2));
    else
        server_say(server, "status Error: illegal move: %s", refusal_text(refusal));
}

static void on_go(Server *server, Span arguments)
{
    server_begin_job(server, go);
}

static void on_hint(Server *server, Span arguments)
{
    int wanted = span_take_number(&arguments);
    ((NBoard *)server->state)->hints = MAX(wanted, 1);
    server_begin_job(server, hint);
}

static void on_ping(Server *server, Span arguments)
{
    span_skip_space(&arguments);
    server_say(server, "pong %.*s", (int)span_count(arguments, "-0123456789"), arguments.at);
}

static void on_learn(Server *server, Span arguments)
{
    server_say(server, "learned");
}

static void on_quit(Server *server, Span arguments)
{
    server->ended = TRUE;
}

/* Only `ping` cuts the search for a move short. Any command ends a hint. */
static void obey(Server *server, Span line)
{
    static const struct {
        const char *name;
        void (*handler)(Server *server, Span arguments);
    } commands[] = {
        {"set", on_set},   {"move", on_move},   {"go", on_go},     {"hint", on_hint},
        {"ping", on_ping}, {"learn", on_learn}, {"quit", on_quit},
    };
    Span name = word_take(&line);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (!span_is(name, commands[i].name))
            continue;
        if (server->job == hint)
            server_await(server, commands[i].handler == on_quit ? parting_seconds : 0);
        else
            server_await(server, commands[i].handler == on_ping ? 0 : MAX_THINKING_SECONDS);
        commands[i].handler(server, line);
    }
}

const Service service_nboard = {sizeof(NBoard), begin, obey, "status Error: line too long", "quit"};
