#include "src/ai/review/reviewer.h"
#include "src/ai/review/stored.h"
#include "src/ai/review/words.h"
#include "src/app/records/offline-library.h"
#include "src/common/error.h"
#include "src/profile/profile.h"
#include "src/session/unfinished-position.h"
#include "src/store/reviews.h"
#include "ui/cli/engine/search-options.h"
#include "ui/cli/records/game-source.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    ReviewPlan plan;
    gboolean json, sgf;
    const char *database; /* that keeps a new review; NULL for a game from a file */
    guint printed;
} Request;

/* Fails if any profile has this game still to finish. */
static gboolean consult_profiles(const SavedGame *game, Review **stored, GError **error)
{
    g_autoptr(GPtrArray) paths = profile_databases(NULL);
    Hash key = review_key(game);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(Store) store = store_open_read_only(paths->pdata[i], NULL);
        if (!store)
            continue;
        g_autoptr(GArray) positions = unfinished_positions_load(store);
        if (!unfinished_positions_allow(positions, game, error))
            return FALSE;
        g_autofree char *text = *stored ? NULL : store_find_review(store, &key);
        if (text)
            *stored = review_read(text, game);
    }
    return TRUE;
}

static void print_review(Request *request, const Review *review, const SavedGame *game)
{
    if (request->json) {
        g_autoptr(json_t) json = review_to_json(review, game);
        print_json_line(json);
    } else if (request->sgf) {
        g_autofree char *text = review_to_sgf(review, game);
        fputs(text, stdout);
    } else {
        g_autofree char *text = review_report(review, game, TRUE);
        printf("%s%s\n", request->printed ? "\n" : "", text);
    }
    request->printed++;
    fflush(stdout);
}

static gboolean keep(const char *database, const Review *review, const SavedGame *game,
                     GError **error)
{
    g_autoptr(Store) store = store_open(database, error);
    if (!store)
        return FALSE;
    store_be_patient(store);
    g_autofree char *text = review_write(review, game);
    Hash key = review_key(game);
    return store_save_review(store, &key, text) || fail(error, _("The review could not be saved."));
}

static gboolean review_one(const SavedGame *game, gpointer data, GError **error)
{
    Request *request = data;
    g_autoptr(Review) stored = NULL;
    if (game->length == 0)
        return fail(error, _("The game has no moves to review."));
    if (!consult_profiles(game, &stored, error))
        return FALSE;
    const ReviewPlan *plan = &request->plan;
    if (stored && plan->seconds == 0 && (plan->effort == 0 || plan->effort == stored->effort)) {
        print_review(request, stored, game);
        return TRUE;
    }
    g_autoptr(Review) review = review_game(game, plan, error);
    if (!review)
        return FALSE;
    print_review(request, review, game);
    return !request->database || keep(request->database, review, game, error);
}

static gboolean is_id(const char *word)
{
    return *word && !word[strspn(word, "0123456789abcdefABCDEF")] &&
           !g_file_test(word, G_FILE_TEST_EXISTS);
}

gboolean run_review(Invocation *invocation, GError **error)
{
    g_autofree char *time = NULL, *profile = NULL, *database = NULL;
    SearchRequest limits = search_options_default();
    Request request = {0};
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
        {"json", 0, 0, G_OPTION_ARG_NONE, &request.json, N_("Print JSON"), NULL},
        {"sgf", 0, 0, G_OPTION_ARG_NONE, &request.sgf, N_("Print SGF with comments"), NULL},
        {NULL},
    };
    GameSource source;
    if (!game_source_parse(&source, invocation, entries, error) ||
        !search_options_time(time, &request.plan.seconds, error) ||
        !search_options_check(&limits, error))
        return FALSE;
    if (request.json && request.sgf)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("Give --json or --sgf, not both."));
    if (effort != G_MININT && time)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("Give --effort or --time, not both."));
    if (effort != G_MININT && (effort < EFFORT_USUAL || effort > EFFORT_MOST))
        return fail_as(error, PARLOUR_ERROR_USAGE, _("--effort goes from %d to %d."), EFFORT_USUAL,
                       EFFORT_MOST);
    request.plan.effort = MAX(effort, 0);
    request.plan.threads = limits.threads;
    if (!is_id(source.path))
        return game_source_read(&source, review_one, &request, error);

    g_autoptr(LibraryGame) game = offline_library_find_game(profile, source.path, &database, error);
    request.database = database;
    return game && review_one(game->saved, &request, error);
}
