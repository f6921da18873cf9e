#include "src/app/assistant/reviews.h"

#include "src/ai/review/stored.h"
#include "src/ai/review/words.h"
#include "src/app/app-private.h"
#include "src/app/games/games.h"
#include "src/common/error.h"
#include "src/session/unfinished-position.h"
#include "src/store/reviews.h"

#include <glib/gi18n.h>

gboolean assistant_may_analyse(Assistant *app, const SavedGame *game, GError **error)
{
    Reviews *reviews = &app->old->reviews;
    const Session *board = games_session(app);
    if (games_is_playing(app))
        return fail(error, _("The computer does not help during a game over the network."));
    if (board && session_is_watched(board) && session_state(board) != SESSION_OVER) {
        UnfinishedPosition watched = unfinished_position_of(session_match(board));
        if (!fair_play_allows(game, &watched, error))
            return FALSE;
    }
    if (!reviews->adjourned)
        reviews->adjourned = unfinished_positions_load(app->old->profile->store);
    return unfinished_positions_allow(reviews->adjourned, game, error);
}

static void forget_last(Reviews *reviews)
{
    g_clear_pointer(&reviews->last, review_free);
    reviews->last_asked = (Hash){0};
}

const Review *assistant_review(Assistant *app, const SavedGame *game)
{
    Reviews *reviews = &app->old->reviews;
    Hash key = review_key(game);
    if (!hash_equal(&key, &reviews->last_asked)) {
        g_autofree char *text = store_find_review(app->old->profile->store, &key);
        forget_last(reviews);
        reviews->last = review_read(text, game);
        reviews->last_asked = key;
    }
    return reviews->last && assistant_may_analyse(app, game, NULL) ? reviews->last : NULL;
}

gboolean assistant_review_is_outdated(Assistant *app, const SavedGame *game)
{
    Hash key = review_key(game);
    g_autofree char *text = store_find_review(app->old->profile->store, &key);
    return text && assistant_may_analyse(app, game, NULL) && !assistant_review(app, game);
}

void assistant_cancel_review(Assistant *app)
{
    g_clear_pointer(&app->old->reviews.whole, analysis_free);
    g_clear_pointer(&app->old->reviews.game, saved_game_free);
    app->old->reviews.replies = FALSE;
    events_changed(app);
}

/* It stays at hand even if it cannot be stored. */
static void keep(App *app, const Review *review)
{
    Reviews *reviews = &app->old->reviews;
    g_autofree char *text = review_write(review, reviews->game);
    forget_last(reviews);
    reviews->last = review_copy(review);
    reviews->last_asked = review_key(reviews->game);
    store_save_review(app->old->profile->store, &reviews->last_asked, text);
    if (reviews->replies) {
        g_autofree char *report = review_report(review, reviews->game, FALSE);
        events_tell(app, EVENT_REPLY, "%s", report);
    }
}

/* Whether it has ended well. A failure is told. */
static gboolean has_succeeded(App *app, const Analysis *analysis)
{
    if (analysis_error(analysis))
        events_tell(app, EVENT_ERROR, "%s", analysis_error(analysis)->message);
    return !analysis_error(analysis);
}

static void on_review_news(gpointer data)
{
    App *app = data;
    const Analysis *whole = app->old->reviews.whole;
    events_changed(app);
    if (!analysis_has_ended(whole))
        return;
    if (has_succeeded(app, whole))
        keep(app, analysis_review(whole));
    assistant_cancel_review(app);
}

gboolean assistant_start_review(Assistant *app, const SavedGame *game, GError **error)
{
    if (!assistant_may_analyse(app, game, error))
        return FALSE;
    if (game->length == 0)
        return fail(error, _("The game has no moves to review."));
    const Review *known = assistant_review(app, game);
    int effort = known ? MAX(known->effort, EFFORT_USUAL) + 1 : EFFORT_USUAL;
    assistant_cancel_review(app);
    app->old->reviews.game = saved_game_copy(game);
    app->old->reviews.whole = analysis_of_game(game, effort, on_review_news, app);
    return TRUE;
}

double assistant_review_progress(Assistant *app, const SavedGame *game)
{
    if (!app->old->reviews.whole)
        return -1;
    Hash asked = review_key(game), running = review_key(app->old->reviews.game);
    return hash_equal(&asked, &running) ? analysis_progress(app->old->reviews.whole) : -1;
}

static void drop_attempt(Reviews *reviews)
{
    g_clear_pointer(&reviews->attempt, analysis_free);
    reviews->answered = FALSE;
}

static void on_attempt_news(gpointer data)
{
    App *app = data;
    Reviews *reviews = &app->old->reviews;
    g_autoptr(Analysis) attempt = g_steal_pointer(&reviews->attempt);
    reviews->answered = has_succeeded(app, attempt);
    reviews->answer = *analysis_judgement(attempt);
    events_changed(app);
}

gboolean puzzle_submit(Assistant *app, const SavedGame *game, guint index, const Turn *turn,
                       GError **error)
{
    if (!assistant_may_analyse(app, game, error))
        return FALSE;
    const Review *review = assistant_review(app, game);
    if (!review || index >= game->length)
        return fail(error, _("Review the game first."));
    Position position = saved_game_position(game, index);
    for (int i = 0; i < turn->length; i++) {
        Refusal refusal = position_apply(&position, turn->actions[i]);
        if (refusal != REFUSAL_NONE)
            return refuse_move(action_token(&position, turn->actions[i]).text, refusal, error);
    }

    drop_attempt(&app->old->reviews);
    app->old->reviews.attempt =
        analysis_of_attempt(game, review, index, turn, on_attempt_news, app);
    events_changed(app);
    return TRUE;
}

gboolean assistant_is_trying(Assistant *app)
{
    return app->old->reviews.attempt != NULL;
}

const Judgement *assistant_try_answer(Assistant *app)
{
    return app->old->reviews.answered ? &app->old->reviews.answer : NULL;
}

void reviews_stop(App *app)
{
    assistant_cancel_review(app);
    drop_attempt(&app->old->reviews);
    forget_last(&app->old->reviews);
    g_clear_pointer(&app->old->reviews.adjourned, g_array_unref);
}

void reviews_games_changed(App *app)
{
    g_clear_pointer(&app->old->reviews.adjourned, g_array_unref);
    if (games_is_playing(app))
        reviews_stop(app);
}
