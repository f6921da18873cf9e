/* Reviews whole games, and judges answers to their puzzles. */
#include "src/store/reviews.h"
#include "src/ai/review/stored.h"
#include "src/ai/review/words.h"
#include "src/app/assistant/assistant-private.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

static void forget_last(Reviews *reviews)
{
    g_clear_pointer(&reviews->last, review_free);
    reviews->last_asked = (Hash){0};
}

const Review *assistant_review(Assistant *self, const SavedGame *game)
{
    Reviews *reviews = &self->reviews;
    Hash key = review_key(game);
    if (!hash_equal(&key, &reviews->last_asked)) {
        g_autofree char *text = store_find_review(settings_store(self->settings), &key);
        forget_last(reviews);
        reviews->last = review_read(text, game);
        reviews->last_asked = key;
    }
    return reviews->last && assistant_may_analyse(self, game, NULL) ? reviews->last : NULL;
}

gboolean assistant_review_is_outdated(Assistant *self, const SavedGame *game)
{
    Hash key = review_key(game);
    g_autofree char *text = store_find_review(settings_store(self->settings), &key);
    return text && assistant_may_analyse(self, game, NULL) && !assistant_review(self, game);
}

void assistant_cancel_review(Assistant *self)
{
    g_clear_pointer(&self->reviews.whole, analysis_free);
    g_clear_pointer(&self->reviews.game, saved_game_free);
    self->reviews.replies = FALSE;
    events_changed(self->events);
}

/* It stays at hand even if it cannot be stored. */
static void keep(Assistant *self, const Review *review)
{
    Reviews *reviews = &self->reviews;
    g_autofree char *text = review_write(review, reviews->game);
    forget_last(reviews);
    reviews->last = review_copy(review);
    reviews->last_asked = review_key(reviews->game);
    store_save_review(settings_store(self->settings), &reviews->last_asked, text);
    if (reviews->replies) {
        g_autofree char *report = review_report(review, reviews->game, FALSE);
        events_tell(self->events, EVENT_REPLY, "%s", report);
    }
}

/* Whether it has ended well. A failure is told. */
static gboolean has_succeeded(Assistant *self, const Analysis *analysis)
{
    if (analysis_error(analysis))
        events_tell(self->events, EVENT_ERROR, "%s", analysis_error(analysis)->message);
    return !analysis_error(analysis);
}

static void on_review_progress(gpointer data)
{
    Assistant *self = data;
    const Analysis *whole = self->reviews.whole;
    events_changed(self->events);
    if (!analysis_has_ended(whole))
        return;
    if (has_succeeded(self, whole))
        keep(self, analysis_review(whole));
    assistant_cancel_review(self);
}

gboolean assistant_start_review(Assistant *self, const SavedGame *game, gboolean replies,
                                GError **error)
{
    if (!assistant_may_analyse(self, game, error))
        return FALSE;
    if (game->length == 0)
        return fail(error, _("The game has no moves to review."));
    const Review *known = assistant_review(self, game);
    int effort = known ? MAX(known->effort, EFFORT_USUAL) + 1 : EFFORT_USUAL;
    assistant_cancel_review(self);
    self->reviews.replies = replies;
    self->reviews.game = saved_game_copy(game);
    self->reviews.whole = analysis_of_game(game, effort, on_review_progress, self);
    return TRUE;
}

double assistant_review_progress(Assistant *self, const SavedGame *game)
{
    if (!self->reviews.whole)
        return -1;
    Hash asked = review_key(game), running = review_key(self->reviews.game);
    return hash_equal(&asked, &running) ? analysis_progress(self->reviews.whole) : -1;
}

static void drop_attempt(Reviews *reviews)
{
    g_clear_pointer(&reviews->attempt, analysis_free);
    reviews->answered = FALSE;
}

static void on_attempt_judged(gpointer data)
{
    Assistant *self = data;
    Reviews *reviews = &self->reviews;
    g_autoptr(Analysis) attempt = g_steal_pointer(&reviews->attempt);
    reviews->answered = has_succeeded(self, attempt);
    reviews->answer = *analysis_judgement(attempt);
    events_changed(self->events);
}

gboolean puzzle_submit(Assistant *self, const SavedGame *game, guint index, const Turn *turn,
                       GError **error)
{
    if (!assistant_may_analyse(self, game, error))
        return FALSE;
    const Review *review = assistant_review(self, game);
    if (!review || index >= game->length)
        return fail(error, _("Review the game first."));
    Position position = saved_game_position(game, index);
    for (int i = 0; i < turn->length; i++) {
        Refusal refusal = position_apply(&position, turn->actions[i]);
        if (refusal != REFUSAL_NONE)
            return refuse_move(action_token(&position, turn->actions[i]).text, refusal, error);
    }

    drop_attempt(&self->reviews);
    self->reviews.attempt = analysis_of_attempt(game, review, index, turn, on_attempt_judged, self);
    events_changed(self->events);
    return TRUE;
}

gboolean puzzle_is_being_judged(Assistant *self)
{
    return self->reviews.attempt != NULL;
}

const Judgement *puzzle_answer(Assistant *self)
{
    return self->reviews.answered ? &self->reviews.answer : NULL;
}

void reviews_stop(Assistant *self)
{
    assistant_cancel_review(self);
    drop_attempt(&self->reviews);
    forget_last(&self->reviews);
}
