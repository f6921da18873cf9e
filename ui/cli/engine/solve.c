#include "engine/formats/obf.h"
#include "src/common/error.h"
#include "src/common/program.h"
#include "src/common/textfile.h"
#include "ui/cli/engine/search-options.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

enum { MAX_FILE_BYTES = 64 << 20, SOLVER_MEMORY = 144 << 20, MAX_REPORTED = 100 };

typedef struct {
    BuiltinEngine builtin;
    SearchRequest request;
    gboolean json;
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

    Token move = over ? (Token){"-"} : action_token(position, result.action);
    if (solver->json) {
        g_autoptr(json_t) json =
            json_pack("{ss? si sI sf si}", "move", over ? NULL : move.text, "score",
                      (int)lround(result.score), "nodes", (json_int_t)result.nodes, "seconds",
                      seconds, "number", (int)entry->line);
        print_json_line(json);
    } else {
        printf(_("Line %3u: %-4s %+3ld %14llu nodes %9.3f s\n"), entry->line, move.text,
               lround(result.score), (unsigned long long)result.nodes, seconds);
        fflush(stdout);
    }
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
            program_report(problem);
        }
    }
    if (bad)
        return fail(error, ngettext("%u line was left out.", "%u lines were left out.", bad), bad);
    return solved || fail(error, _("%s holds no position."), path);
}

gboolean run_solve(Invocation *invocation, GError **error)
{
    Solver solver = {{SOLVER_MEMORY}, search_options_default()};
    g_autofree char *encoding = NULL;
    const GOptionEntry entries[] = {
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
         N_("The file’s character set, if it is not UTF-8"), N_("NAME")},
        {"threads", 0, 0, G_OPTION_ARG_INT, &solver.request.threads,
         N_("How many threads to use (all cores)"), "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &solver.json, N_("Print JSON"), NULL},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 1, error) ||
        !search_options_check(&solver.request, error))
        return FALSE;
    const char *path = invocation->words[1];
    g_autofree char *text = textfile_read_encoded(path, MAX_FILE_BYTES, encoding, error);
    gboolean done = text && solve_all(&solver, path, text, error);
    builtin_engine_clear(&solver.builtin);
    return done;
}
