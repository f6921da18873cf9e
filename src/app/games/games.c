/* Between the arena and the lobby: turns its news into events, and keeps our status in step. */
#include "src/app/games/games.h"

#include "src/app/app-private.h"
#include "src/app/tournaments/tournaments.h"
#include "src/common/error.h"
#include "src/session/computer/computer.h"
#include "src/session/local.h"
#include "src/session/words.h"

#include <glib/gi18n.h>

Session *games_session(Games *app)
{
    return sessions_board(app->old->sessions);
}

gboolean games_is_playing(Games *app)
{
    return sessions_live(app->old->sessions) != NULL;
}

const char *app_leaving_text(App *app)
{
    const Session *live = sessions_live(app->old->sessions);
    const Match *match = session_match(live);
    if (header_is_paired(match_header(match)))
        return match_has_clocks(match)
                   ? _("Your clock will run while you are away, and you may forfeit the game.")
                   : _("You may forfeit the game if you do not come back soon.");
    if (match_waits(match))
        return _("The game will be adjourned again, and resumes when you next meet.");
    if (match_has_clocks(match))
        return _("Your clock will run while you are away, and after a minute your opponent may "
                 "claim the win. An adjournment stops both clocks.");
    return _("If you finish later, the game resumes when you next meet. After a minute your "
             "opponent may claim the win instead.");
}

void games_warn_of_leaving(App *app)
{
    if (games_is_playing(app) && session_leaving_costs_time(sessions_live(app->old->sessions)))
        events_tell(app, EVENT_WARNING, "%s", app_leaving_text(app));
}

gboolean games_check_idle(App *app, GError **error)
{
    if (games_is_playing(app))
        return fail(error, _("You are busy with a game. Finish or resign it first."));
    if (app->old->challenges.setup)
        return fail(error, _("Your game with %s is just starting."),
                    app->old->challenges.setup->challenge.label);
    return TRUE;
}

gboolean games_check_free(App *app, GError **error)
{
    return games_check_idle(app, error) &&
           (!tournaments_keep_us(app) || fail(error, _("Your tournament game is about to start.")));
}

Tally games_tally(Games *app, const Key *opponent)
{
    const Player *player = roster_find(app, opponent);
    return player ? player->tally : sessions_tally(app->old->sessions, opponent);
}

guint games_watcher_count(Games *app)
{
    const Session *board = games_session(app);
    guint count = 0;
    for (guint i = 0; board && i < app->old->players->len; i++) {
        const Player *player = app->old->players->pdata[i];
        count += hash_equal(&player->watching, match_id(session_match(board)));
    }
    return count;
}

gboolean games_watch(Games *app, const Key *key, GError **error)
{
    const Player *player = roster_require(app, key, error);
    if (!player || !games_check_free(app, error))
        return FALSE;
    if (player->status != STATUS_PLAYING)
        return fail(error, _("%s is not playing."), player->label);
    if (!player->playing)
        return fail(error, _("%s is playing a private game."), player->label);
    if (key_equal(&player->opponent, &app->old->self.key))
        return fail(error, _("That is your own game."));
    if (!network_may_send(app, COSTLY_MESSAGE_TOKENS, error))
        return FALSE;

    sessions_watch(app->old->sessions, key, &player->match);
    roster_update_self(app);
    return TRUE;
}

gboolean games_unwatch(Games *app, GError **error)
{
    if (!sessions_unwatch(app->old->sessions))
        return fail(error, _("You are not watching a game."));
    roster_update_self(app);
    return TRUE;
}

/* An event about the session, naming the opponent if there is one. */
static Event event_of(EventKind kind, const News *news)
{
    Event event = {kind, .session = news->session, .ply = news->ply, .word = news->text};
    if (news->session && session_opponent(news->session)) {
        event.key = session_opponent(news->session);
        event.name = match_header(session_match(news->session))
                         ->names[colour_other(session_seat(news->session))];
    }
    return event;
}

static void tell_start(App *app, const News *news)
{
    const Session *session = news->session;
    const Header *header = match_header(session_match(session));
    Event event = event_of(EVENT_START, news);
    g_autofree char *terms = terms_describe(&header->terms);
    if (event.key)
        challenges_game_started(app);
    chat_game_started(app, session);
    roster_update_self(app);

    Colour viewer = session_viewer(session);
    const char *other = header->names[colour_other(viewer)];
    if (viewer == COLOUR_NONE)
        events_emit(app, event,
                    session_is_watched(session) ? _("Watching %s: %s has Black, and %s has White.")
                                                : _("%s: %s has Black, and %s has White."),
                    terms, header->names[COLOUR_BLACK], header->names[COLOUR_WHITE]);
    else if (match_steps(session_match(session)) > 0)
        events_emit(app, event, _("Your game with %s goes on."), other);
    else if (viewer == COLOUR_BLACK)
        events_emit(app, event, _("%s against %s. You play Black."), terms, other);
    else
        events_emit(app, event, _("%s against %s. You play White."), terms, other);
}

static void tell_colours(App *app, const News *news)
{
    const Match *match = session_match(news->session);
    events_emit(app, event_of(EVENT_COLOURS, news), _("%s now has Black, and %s has White."),
                match_name(match, COLOUR_BLACK), match_name(match, COLOUR_WHITE));
}

static void tell_move(App *app, const News *news)
{
    const Match *match = session_match(news->session);
    const char *name = match_header(match)->names[news->seat];
    g_autofree char *report = move_report(match, name, news->text);
    Event event = event_of(EVENT_MOVE, news);
    if (news->ply > match_ply(match) || !match_was_forced(match, news->ply))
        events_emit(app, event, "%s", report);
    else if (news->seat == session_viewer(news->session))
        events_emit(app, event, _("You have no move, and pass."));
    else
        events_emit(app, event, _("%s has no move, and passes."), name);
}

static void tell_offer(App *app, const News *news)
{
    static const struct {
        const char *word, *text;
    } offers[] = {
        [OFFER_DRAW] = {"draw", N_("%s offers a draw.")},
        [OFFER_TAKEBACK] = {"takeback", N_("%s asks to take back a move.")},
        [OFFER_ADJOURNMENT] = {"adjourn", N_("%s asks to adjourn the game.")},
    };
    Event event = event_of(EVENT_OFFER, news);
    OfferKind kind =
        match_offer_kind(session_match(news->session), colour_other(session_seat(news->session)));
    event.word = offers[kind].word;
    events_emit(app, event, _(offers[kind].text), event.name);
}

static void tell_away(App *app, const News *news)
{
    const Header *header = match_header(session_match(news->session));
    const char *text = _("%s is away. After a minute you can claim the win, or adjourn.");
    if (news->kind == NEWS_BACK)
        text = news->seat == session_viewer(news->session) ? _("You are back in the game.")
                                                           : _("%s is back.");
    else if (session_is_watched(news->session))
        text = _("%s has left the game, and may come back.");
    else if (header_is_paired(header))
        text = _("%s is away. After a minute you can ask the organiser for the win.");
    events_emit(app, event_of(news->kind == NEWS_BACK ? EVENT_BACK : EVENT_AWAY, news), text,
                header->names[news->seat]);
}

static void tell_end(App *app, const News *news)
{
    const Match *match = session_match(news->session);
    Outcome outcome = match_outcome(match);
    Colour seat = session_viewer(news->session);
    Event event = event_of(EVENT_END, news);
    g_autofree char *headline = outcome_headline(outcome, match_header(match), seat);
    g_autofree char *detail =
        outcome_detail(outcome, match_header(match), match_position(match), seat);
    g_autofree char *tally = event.key ? tally_describe(games_tally(app, event.key)) : NULL;

    roster_update_self(app);
    if (event.key && outcome.ending != ENDING_ABORT && outcome.ending != ENDING_FOUL)
        rematch_schedule(app);
    events_emit(app, event, "%s · %s%s%s", headline, detail, tally ? " · " : "",
                tally ? tally : "");
    if (news->session == games_session(app))
        chat_game_ended(app);
}

static void tell_adjourned(App *app, const News *news)
{
    Event event = event_of(EVENT_NOTICE, news);
    roster_update_self(app);
    if (event.key && session_is_put_aside(news->session))
        events_emit(app, event,
                    _("Your game with %s is put aside. You count as away until it goes on."),
                    event.name);
    else if (event.key && header_is_paired(match_header(session_match(news->session))))
        return; /* the tournament says what becomes of it */
    else if (event.key)
        events_emit(app, event, _("Your game with %s is adjourned. It goes on when you next meet."),
                    event.name);
    else
        events_emit(app, event, _("The game that you were watching has been adjourned."));
}

/* News that is one sentence, which may name the opponent. */
static void tell_plainly(App *app, const News *news)
{
    static const struct {
        EventKind kind;
        const char *text;
    } sentences[] = {
        [NEWS_UNDO] = {EVENT_UNDO, N_("A move was taken back.")},
        [NEWS_DECLINED] = {EVENT_DECLINED, N_("%s declined.")},
        [NEWS_FINAL] = {EVENT_FINAL, N_("The result is final.")},
        [NEWS_OFFLINE] = {EVENT_AWAY,
                          N_("You are offline. Your game with %s goes on when you are back.")},
        [NEWS_CLAIMABLE] = {EVENT_CLAIMABLE, N_("You can claim the win against %s.")},
        [NEWS_LOW_TIME] = {EVENT_LOW_TIME, N_("You are low on time.")},
    };
    Event event = event_of(sentences[news->kind].kind, news);
    event.word = news->kind == NEWS_DECLINED ? "declined" : NULL;
    events_emit(app, event, _(sentences[news->kind].text), event.name);
}

static void refresh_results(App *app, const Session *session)
{
    const Key *key = session ? session_opponent(session) : NULL;
    Player *opponent = key ? roster_find(app, key) : NULL;
    if (opponent)
        opponent->tally = sessions_tally(app->old->sessions, key);
    g_clear_pointer(&app->old->unfinished, g_ptr_array_unref);
    reviews_games_changed(app);
}

static void on_news(const News *news, gpointer data)
{
    static void (*const tellers[NEWS_CHANGED])(App *, const News *) = {
        [NEWS_START] = tell_start, [NEWS_MOVE] = tell_move,       [NEWS_OFFER] = tell_offer,
        [NEWS_END] = tell_end,     [NEWS_COLOURS] = tell_colours, [NEWS_ADJOURNED] = tell_adjourned,
        [NEWS_AWAY] = tell_away,   [NEWS_BACK] = tell_away,
    };
    App *app = data;
    hints_drop_if_stale(app);
    tournaments_hear(app, news);
    if (news->kind == NEWS_START || !news->session ||
        session_state(news->session) != SESSION_ACTIVE)
        refresh_results(app, news->session);

    if (news->kind == NEWS_CHANGED)
        events_changed(app);
    else if (news->kind == NEWS_NOTICE || news->kind == NEWS_ERROR)
        events_tell(app, news->kind == NEWS_ERROR ? EVENT_ERROR : EVENT_NOTICE, "%s", news->text);
    else if (tellers[news->kind])
        tellers[news->kind](app, news);
    else
        tell_plainly(app, news);
}

static const Hash *on_awaited(gpointer data)
{
    const App *app = data;
    return app->old->challenges.setup ? &app->old->challenges.setup->match : NULL;
}

static gboolean on_is_bot(const Key *key, gpointer app)
{
    const Player *player = roster_find(app, key);
    return player && player->bot;
}

static gboolean on_may_resume(const Header *header, gpointer app)
{
    return tournaments_allow_resuming(app, header);
}

static Hash on_reach(gpointer app)
{
    return network_reach(app);
}

void games_open_arena(App *app)
{
    static const SessionsHandlers handlers = {on_news, on_awaited, on_is_bot, on_may_resume,
                                              on_reach};
    hints_stop(app);
    if (app->old->sessions)
        sessions_stop(app->old->sessions);
    g_clear_pointer(&app->old->sessions, sessions_free);
    g_clear_pointer(&app->old->unfinished, g_ptr_array_unref);
    mesh_set_opponent(app->old->mesh, NULL);
    app->old->sessions = sessions_new(app->old->mesh, app->old->profile->store,
                                      &app->old->profile->identity.signer, &handlers, app);
    if (app->old->self.bot)
        computer_take_our_seat(app->old->sessions, app->old->self.bot);
    sessions_start(app->old->sessions);
}
