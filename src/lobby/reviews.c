#include "src/lobby/reviews.h"

#include "src/common/error.h"
#include "src/lobby/games.h"
#include "src/lobby/lobby-private.h"
#include "src/play/standstill.h"
#include "src/review/stored.h"
#include "src/review/words.h"
#include "src/store/reviews.h"

#include <glib/gi18n.h>

gboolean lobby_may_analyse(Lobby *lobby, const SavedGame *game, GError **error)
{
    Reviews *reviews = &lobby->reviews;
    const Session *board = lobby_session(lobby);
    if (lobby_is_playing(lobby))
        return fail(error, _("The computer does not help during a game over the network."));
    if (board && session_is_watched(board) && session_state(board) != SESSION_OVER) {
        Standstill watched = standstill_of(session_match(board));
        if (!fair_play_allows(game, &watched, error))
            return FALSE;
    }
    if (!reviews->adjourned)
        reviews->adjourned = standstills_load(lobby->profile->store);
    return standstills_allow(reviews->adjourned, game, error);
}

static void forget_last(Reviews *reviews)
{
    g_clear_pointer(&reviews->last, review_free);
    reviews->last_asked = (Hash){0};
}

const Review *lobby_review(Lobby *lobby, const SavedGame *game)
{
    Reviews *reviews = &lobby->reviews;
    Hash key = review_key(game);
    if (!hash_equal(&key, &reviews->last_asked)) {
        g_autofree char *text = store_find_review(lobby->profile->store, &key);
        forget_last(reviews);
        reviews->last = review_read(text, game);
        reviews->last_asked = key;
    }
    return reviews->last && lobby_may_analyse(lobby, game, NULL) ? reviews->last : NULL;
}

gboolean lobby_review_is_outdated(Lobby *lobby, const SavedGame *game)
{
    Hash key = review_key(game);
    g_autofree char *text = store_find_review(lobby->profile->store, &key);
    return text && lobby_may_analyse(lobby, game, NULL) && !lobby_review(lobby, game);
}

void lobby_cancel_review(Lobby *lobby)
{
    g_clear_pointer(&lobby->reviews.whole, analysis_free);
    g_clear_pointer(&lobby->reviews.game, saved_game_free);
    lobby->reviews.replies = FALSE;
    lobby_changed(lobby);
}

/* It stays at hand even if it cannot be stored. */
static void keep(Lobby *lobby, const Review *review)
{
    Reviews *reviews = &lobby->reviews;
    g_autofree char *text = review_write(review, reviews->game);
    forget_last(reviews);
    reviews->last = review_copy(review);
    reviews->last_asked = review_key(reviews->game);
    store_save_review(lobby->profile->store, &reviews->last_asked, text);
    if (reviews->replies) {
        g_autofree char *report = review_report(review, reviews->game, FALSE);
        lobby_tell(lobby, EVENT_REPLY, "%s", report);
    }
}

/* Whether it has ended well. A failure is told. */
static gboolean has_succeeded(Lobby *lobby, const Analysis *analysis)
{
    if (analysis_error(analysis))
        lobby_tell(lobby, EVENT_ERROR, "%s", analysis_error(analysis)->message);
    return !analysis_error(analysis);
}

static void on_review_news(gpointer data)
{
    Lobby *lobby = data;
    const Analysis *whole = lobby->reviews.whole;
    lobby_changed(lobby);
    if (!analysis_has_ended(whole))
        return;
    if (has_succeeded(lobby, whole))
        keep(lobby, analysis_review(whole));
    lobby_cancel_review(lobby);
}

gboolean lobby_start_review(Lobby *lobby, const SavedGame *game, GError **error)
{
    if (!lobby_may_analyse(lobby, game, error))
        return FALSE;
    if (game->length == 0)
        return fail(error, _("The game has no moves to review."));
    const Review *known = lobby_review(lobby, game);
    int effort = known ? MAX(known->effort, EFFORT_USUAL) + 1 : EFFORT_USUAL;
    lobby_cancel_review(lobby);
    lobby->reviews.game = saved_game_copy(game);
    lobby->reviews.whole = analysis_of_game(game, effort, on_review_news, lobby);
    return TRUE;
}

double lobby_review_progress(Lobby *lobby, const SavedGame *game)
{
    if (!lobby->reviews.whole)
        return -1;
    Hash asked = review_key(game), running = review_key(lobby->reviews.game);
    return hash_equal(&asked, &running) ? analysis_progress(lobby->reviews.whole) : -1;
}

static void drop_attempt(Reviews *reviews)
{
    g_clear_pointer(&reviews->attempt, analysis_free);
    reviews->answered = FALSE;
}

static void on_attempt_news(gpointer data)
{
    Lobby *lobby = data;
    Reviews *reviews = &lobby->reviews;
    g_autoptr(Analysis) attempt = g_steal_pointer(&reviews->attempt);
    reviews->answered = has_succeeded(lobby, attempt);
    reviews->answer = *analysis_judgement(attempt);
    lobby_changed(lobby);
}

gboolean lobby_try_again(Lobby *lobby, const SavedGame *game, guint index, const Turn *turn,
                         GError **error)
{
    if (!lobby_may_analyse(lobby, game, error))
        return FALSE;
    const Review *review = lobby_review(lobby, game);
    if (!review || index >= game->length)
        return fail(error, _("Review the game first."));
    Position position = saved_game_position(game, index);
    for (int i = 0; i < turn->length; i++) {
        Refusal refusal = position_apply(&position, turn->actions[i]);
        if (refusal != REFUSAL_NONE)
            return refuse_move(action_token(&position, turn->actions[i]).text, refusal, error);
    }

    drop_attempt(&lobby->reviews);
    lobby->reviews.attempt = analysis_of_attempt(game, review, index, turn, on_attempt_news, lobby);
    lobby_changed(lobby);
    return TRUE;
}

gboolean lobby_is_trying(Lobby *lobby)
{
    return lobby->reviews.attempt != NULL;
}

const Judgement *lobby_try_answer(Lobby *lobby)
{
    return lobby->reviews.answered ? &lobby->reviews.answer : NULL;
}

void reviews_stop(Lobby *lobby)
{
    lobby_cancel_review(lobby);
    drop_attempt(&lobby->reviews);
    forget_last(&lobby->reviews);
    g_clear_pointer(&lobby->reviews.adjourned, g_array_unref);
}

void reviews_games_changed(Lobby *lobby)
{
    g_clear_pointer(&lobby->reviews.adjourned, g_array_unref);
    if (lobby_is_playing(lobby))
        reviews_stop(lobby);
}
