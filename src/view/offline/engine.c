#include "src/view/offline/engine.h"

#include "engine/formats/obf.h"
#include "src/ai/builtin-engine.h"
#include "src/ai/server/server.h"
#include "src/common/error.h"
#include "src/common/textfile.h"
#include "src/view/offline/output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <math.h>
#include <unistd.h>

enum { MAX_FILE_BYTES = 64 << 20, SOLVER_MEMORY = 144 << 20, MAX_REPORTED = 100 };

/* The colour is looked up after the action, which may be a swap. */
static gboolean is_proven_win(const Position *position, const SearchResult *result)
{
    Position next = *position;
    position_apply(&next, result->action);
    return result->proven == (Winner)position_holder(&next, position_actor(position));
}

gboolean offline_analyse(const Position *position, const SearchRequest *request, Finding *finding,
                         GError **error)
{
    if (position->winner != WINNER_NONE)
        return fail(error, _("The game is over, so there is no move to find."));
    g_auto(BuiltinEngine) builtin = {0};
    double began = search_now();
    if (!builtin_engine_think(&builtin, position, request, &finding->result, error))
        return FALSE;
    finding->seconds = search_now() - began;
    finding->win = is_proven_win(position, &finding->result);
    return TRUE;
}

json_t *finding_json(const Finding *finding, const Position *position)
{
    const SearchResult *result = &finding->result;
    return json_pack(
        "{ss sf sb so sf ss? sb si sI sf}", "move", action_token(position, result->action).text,
        "score", result->score, "win", finding->win, "line",
        json_actions(position, result->line, (guint)result->line_length), "chance", result->chance,
        "proven", result->proven == WINNER_NONE ? NULL : winner_word(result->proven), "exact",
        result->exact, "depth", result->depth, "nodes", (json_int_t)result->nodes, "seconds",
        finding->seconds);
}

typedef struct {
    BuiltinEngine builtin;
    SearchRequest request;
    const SolveHandlers *handlers;
} Solver;

static gboolean solve(Solver *solver, const ObfEntry *entry, GError **error)
{
    const Position *position = &entry->position;
    gboolean over = position->winner != WINNER_NONE;
    if (!builtin_engine_prepare(&solver->builtin, position->game, LEVEL_MAX, error))
        return FALSE;

    SearchResult result = {0};
    double began = search_now();
    int discs[2];
    if (over && position_score(position, position->winner, discs))
        result.score = discs[position->turn] - discs[colour_other(position->turn)];
    else if (!builtin_engine_think(&solver->builtin, position, &solver->request, &result, error))
        return FALSE;
    double seconds = search_now() - began;

    Token move = over ? (Token){""} : action_token(position, result.action);
    solver->handlers->solved(&(Solution){entry->line, over ? NULL : move.text, lround(result.score),
                                         result.nodes, seconds});
    return TRUE;
}

static gboolean solve_all(Solver *solver, const char *path, const char *text, GError **error)
{
    ObfReader reader = {span_of(text)};
    guint solved = 0, bad = 0;
    for (ObfEntry entry; obf_next(&reader, &entry);) {
        if (!entry.fault) {
            if (!solve(solver, &entry, error))
                return FALSE;
            solved++;
        } else if (++bad <= MAX_REPORTED) {
            g_autoptr(GError) problem = NULL;
            error_set(&problem, PARLOUR_ERROR_FAILED, _("%s, line %u: %s."), path, entry.line,
                      entry.fault);
            solver->handlers->skipped(problem);
        }
    }
    if (bad)
        return fail(error, ngettext("%u line was left out.", "%u lines were left out.", bad), bad);
    return solved || fail(error, _("%s holds no position."), path);
}

gboolean offline_solve(const char *path, const char *encoding, const SearchRequest *request,
                       const SolveHandlers *handlers, GError **error)
{
    Solver solver = {{SOLVER_MEMORY}, *request, handlers};
    g_autofree char *text = textfile_read_encoded(path, MAX_FILE_BYTES, encoding, error);
    gboolean done = text && solve_all(&solver, path, text, error);
    builtin_engine_clear(&solver.builtin);
    return done;
}

json_t *solution_json(const Solution *solution)
{
    return json_pack("{ss? si sI sf si}", "move", solution->move, "score", (int)solution->score,
                     "nodes", (json_int_t)solution->nodes, "seconds", solution->seconds, "number",
                     (int)solution->line);
}

gboolean offline_serve(const char *protocol, const SearchRequest *limits, int input, FILE *replies,
                       GError **error)
{
    Protocol spoken = protocol ? protocol_find(span_of(protocol)) : PROTOCOL_NONE;
    if (spoken == PROTOCOL_NONE)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("Give --protocol gtp, nboard or gomocup."));

    g_autoptr(Server) server = server_new(spoken, limits, replies);
    char chunk[BUFSIZ];
    gssize count;
    while ((count = read(input, chunk, sizeof chunk)) != 0) {
        if (count < 0 && errno != EINTR)
            return fail(error, _("Cannot read the input: %s"), g_strerror(errno));
        if (count > 0 && !server_feed(server, (Span){chunk, chunk + count}))
            break;
    }
    return TRUE;
}
