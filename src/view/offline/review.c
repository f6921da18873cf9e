#include "src/view/offline/review.h"

#include "src/ai/review/reviewer.h"
#include "src/ai/review/stored.h"
#include "src/ai/review/words.h"
#include "src/app/records/offline-library.h"
#include "src/common/error.h"
#include "src/profile/profile.h"
#include "src/session/unfinished-position.h"
#include "src/store/reviews.h"
#include "src/view/library/annotate.h"
#include "src/view/offline/output.h"

#include <glib/gi18n.h>

gboolean review_effort_check(int effort, GError **error)
{
    return (effort >= EFFORT_USUAL && effort <= EFFORT_MOST) ||
           fail_as(error, PARLOUR_ERROR_USAGE, _("--effort goes from %d to %d."), EFFORT_USUAL,
                   EFFORT_MOST);
}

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

static char *write_report(const Review *review, const SavedGame *game, ReviewFormat format)
{
    if (format == REVIEW_AS_SGF)
        return review_to_sgf(review, game);
    if (format == REVIEW_AS_JSON) {
        g_autoptr(json_t) json = review_to_json(review, game);
        return json_line(json);
    }
    g_autofree char *text = review_report(review, game, TRUE);
    return g_strconcat(text, "\n", NULL);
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

/* `database`, unless it is NULL, keeps a new review. */
static gboolean review_into(const char *database, const SavedGame *game, const ReviewOrder *order,
                            char **report, GError **error)
{
    g_autoptr(Review) stored = NULL;
    if (game->length == 0)
        return fail(error, _("The game has no moves to review."));
    if (!consult_profiles(game, &stored, error))
        return FALSE;
    if (stored && order->seconds == 0 && (order->effort == 0 || order->effort == stored->effort)) {
        *report = write_report(stored, game, order->format);
        return TRUE;
    }
    ReviewPlan plan = {order->effort, order->seconds, order->threads};
    g_autoptr(Review) review = review_game(game, &plan, error);
    if (!review)
        return FALSE;
    *report = write_report(review, game, order->format);
    return !database || keep(database, review, game, error);
}

gboolean offline_review(const SavedGame *game, const ReviewOrder *order, char **report,
                        GError **error)
{
    return review_into(NULL, game, order, report, error);
}

gboolean offline_review_by_id(const char *profile, const char *prefix, const ReviewOrder *order,
                              char **report, GError **error)
{
    g_autofree char *database = NULL;
    g_autoptr(LibraryGame) game = offline_library_find_game(profile, prefix, &database, error);
    return game && review_into(database, game->saved, order, report, error);
}
