#include "src/view/offline/review.h"
#include "src/common/error.h"
#include "src/view/offline/search-options.h"
#include "ui/cli/records/game-source.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    ReviewOrder order;
    guint printed;
} Job;

static void print_report(Job *job, const char *report)
{
    if (report)
        printf("%s%s", job->printed++ && job->order.format == REVIEW_AS_TEXT ? "\n" : "", report);
    fflush(stdout);
}

static gboolean review_one(const SavedGame *game, gpointer data, GError **error)
{
    Job *job = data;
    g_autofree char *report = NULL;
    gboolean done = offline_review(game, &job->order, &report, error);
    print_report(job, report);
    return done;
}

static gboolean is_id(const char *word)
{
    return *word && !word[strspn(word, "0123456789abcdefABCDEF")] &&
           !g_file_test(word, G_FILE_TEST_EXISTS);
}

gboolean run_review(Invocation *invocation, GError **error)
{
    g_autofree char *time = NULL, *profile = NULL;
    SearchRequest limits = search_options_default();
    Job job = {0};
    gboolean json = FALSE, sgf = FALSE;
    int effort = G_MININT;
    const GOptionEntry entries[] = {
        {"effort", 0, 0, G_OPTION_ARG_INT, &effort,
         N_("How deeply to search, from 1 to 3; each step takes four times as long"), "N"},
        {"time", 0, 0, G_OPTION_ARG_STRING, &time, N_("Review afresh, taking this long for a game"),
         N_("SECONDS")},
        {"threads", 0, 0, G_OPTION_ARG_INT, &limits.threads,
         N_("How many threads to use (all cores)"), "N"},
        {"profile", 0, 0, G_OPTION_ARG_STRING, &profile, N_("Look in this profile only"),
         N_("NAME")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {"sgf", 0, 0, G_OPTION_ARG_NONE, &sgf, N_("Print SGF with comments"), NULL},
        {NULL},
    };
    GameSource source;
    if (!game_source_parse(&source, invocation, entries, error) ||
        !search_options_time(time, &job.order.seconds, error) ||
        !search_options_check(&limits, error))
        return FALSE;
    if (json && sgf)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("Give --json or --sgf, not both."));
    if (effort != G_MININT && time)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("Give --effort or --time, not both."));
    if (effort != G_MININT && !review_effort_check(effort, error))
        return FALSE;
    job.order.format = json ? REVIEW_AS_JSON : sgf ? REVIEW_AS_SGF : REVIEW_AS_TEXT;
    job.order.effort = MAX(effort, 0);
    job.order.threads = limits.threads;
    if (!is_id(source.path))
        return game_source_read(&source, review_one, &job, error);

    g_autofree char *report = NULL;
    gboolean done = offline_review_by_id(profile, source.path, &job.order, &report, error);
    print_report(&job, report);
    return done;
}
