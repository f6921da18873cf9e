/* Between the arena and the lobby: turns its news into events, and keeps our status in step. */
#include "src/lobby/games.h"

#include "src/common/error.h"
#include "src/lobby/lobby-private.h"
#include "src/lobby/tournaments.h"
#include "src/match/guide.h"
#include "src/play/computer.h"
#include "src/play/local.h"

#include <glib/gi18n.h>

Session *lobby_session(Lobby *lobby)
{
    return arena_board(lobby->arena);
}

gboolean lobby_is_playing(Lobby *lobby)
{
    return arena_live(lobby->arena) != NULL;
}

const char *lobby_leaving_text(Lobby *lobby)
{
    const Session *live = arena_live(lobby->arena);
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

void games_warn_of_leaving(Lobby *lobby)
{
    if (lobby_is_playing(lobby) && session_leaving_costs_time(arena_live(lobby->arena)))
        lobby_tell(lobby, EVENT_WARNING, "%s", lobby_leaving_text(lobby));
}

gboolean games_check_idle(Lobby *lobby, GError **error)
{
    if (lobby_is_playing(lobby))
        return fail(error, _("You are busy with a game. Finish or resign it first."));
    if (lobby->challenges.setup)
        return fail(error, _("Your game with %s is just starting."),
                    lobby->challenges.setup->challenge.label);
    return TRUE;
}

gboolean games_check_free(Lobby *lobby, GError **error)
{
    return games_check_idle(lobby, error) &&
           (!tournaments_keep_us(lobby) ||
            fail(error, _("Your tournament game is about to start.")));
}

Tally lobby_tally(Lobby *lobby, const Key *opponent)
{
    const Player *player = roster_find(lobby, opponent);
    return player ? player->tally : arena_tally(lobby->arena, opponent);
}

guint lobby_watcher_count(Lobby *lobby)
{
    const Session *board = lobby_session(lobby);
    guint count = 0;
    for (guint i = 0; board && i < lobby->players->len; i++) {
        const Player *player = lobby->players->pdata[i];
        count += hash_equal(&player->watching, match_id(session_match(board)));
    }
    return count;
}

gboolean lobby_watch(Lobby *lobby, const Key *key, GError **error)
{
    const Player *player = roster_require(lobby, key, error);
    if (!player || !games_check_free(lobby, error))
        return FALSE;
    if (player->status != STATUS_PLAYING)
        return fail(error, _("%s is not playing."), player->label);
    if (!player->playing)
        return fail(error, _("%s is playing a private game."), player->label);
    if (key_equal(&player->opponent, &lobby->self.key))
        return fail(error, _("That is your own game."));
    if (!lobby_may_send(lobby, COSTLY_MESSAGE_TOKENS, error))
        return FALSE;

    arena_watch(lobby->arena, key, &player->match);
    roster_update_self(lobby);
    return TRUE;
}

gboolean lobby_unwatch(Lobby *lobby, GError **error)
{
    if (!arena_unwatch(lobby->arena))
        return fail(error, _("You are not watching a game."));
    roster_update_self(lobby);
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

static void tell_start(Lobby *lobby, const News *news)
{
    const Session *session = news->session;
    const Header *header = match_header(session_match(session));
    Event event = event_of(EVENT_START, news);
    g_autofree char *terms = terms_describe(&header->terms);
    if (event.key)
        challenges_game_started(lobby);
    chat_game_started(lobby, session);
    roster_update_self(lobby);

    Colour viewer = session_viewer(session);
    const char *other = header->names[colour_other(viewer)];
    if (viewer == COLOUR_NONE)
        lobby_emit(lobby, event,
                   session_is_watched(session) ? _("Watching %s: %s has Black, and %s has White.")
                                               : _("%s: %s has Black, and %s has White."),
                   terms, header->names[COLOUR_BLACK], header->names[COLOUR_WHITE]);
    else if (match_steps(session_match(session)) > 0)
        lobby_emit(lobby, event, _("Your game with %s goes on."), other);
    else if (viewer == COLOUR_BLACK)
        lobby_emit(lobby, event, _("%s against %s. You play Black."), terms, other);
    else
        lobby_emit(lobby, event, _("%s against %s. You play White."), terms, other);
}

static void tell_colours(Lobby *lobby, const News *news)
{
    const Match *match = session_match(news->session);
    lobby_emit(lobby, event_of(EVENT_COLOURS, news), _("%s now has Black, and %s has White."),
               match_name(match, COLOUR_BLACK), match_name(match, COLOUR_WHITE));
}

static void tell_move(Lobby *lobby, const News *news)
{
    const Match *match = session_match(news->session);
    const char *name = match_header(match)->names[news->seat];
    g_autofree char *report = guide_report(match, name, news->text);
    Event event = event_of(EVENT_MOVE, news);
    if (news->ply > match_ply(match) || !match_was_forced(match, news->ply))
        lobby_emit(lobby, event, "%s", report);
    else if (news->seat == session_viewer(news->session))
        lobby_emit(lobby, event, _("You have no move, and pass."));
    else
        lobby_emit(lobby, event, _("%s has no move, and passes."), name);
}

static void tell_offer(Lobby *lobby, const News *news)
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
    lobby_emit(lobby, event, _(offers[kind].text), event.name);
}

static void tell_away(Lobby *lobby, const News *news)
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
    lobby_emit(lobby, event_of(news->kind == NEWS_BACK ? EVENT_BACK : EVENT_AWAY, news), text,
               header->names[news->seat]);
}

static void tell_end(Lobby *lobby, const News *news)
{
    const Match *match = session_match(news->session);
    Outcome outcome = match_outcome(match);
    Colour seat = session_viewer(news->session);
    Event event = event_of(EVENT_END, news);
    g_autofree char *headline = outcome_headline(outcome, match_header(match), seat);
    g_autofree char *detail =
        outcome_detail(outcome, match_header(match), match_position(match), seat);
    g_autofree char *tally = event.key ? tally_describe(lobby_tally(lobby, event.key)) : NULL;

    roster_update_self(lobby);
    if (event.key && outcome.ending != ENDING_ABORT && outcome.ending != ENDING_FOUL)
        rematch_schedule(lobby);
    lobby_emit(lobby, event, "%s · %s%s%s", headline, detail, tally ? " · " : "",
               tally ? tally : "");
    if (news->session == lobby_session(lobby))
        chat_game_ended(lobby);
}

static void tell_adjourned(Lobby *lobby, const News *news)
{
    Event event = event_of(EVENT_NOTICE, news);
    roster_update_self(lobby);
    if (event.key && session_is_put_aside(news->session))
        lobby_emit(lobby, event,
                   _("Your game with %s is put aside. You count as away until it goes on."),
                   event.name);
    else if (event.key && header_is_paired(match_header(session_match(news->session))))
        return; /* the tournament says what becomes of it */
    else if (event.key)
        lobby_emit(lobby, event,
                   _("Your game with %s is adjourned. It goes on when you next meet."), event.name);
    else
        lobby_emit(lobby, event, _("The game that you were watching has been adjourned."));
}

/* News that is one sentence, which may name the opponent. */
static void tell_plainly(Lobby *lobby, const News *news)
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
    lobby_emit(lobby, event, _(sentences[news->kind].text), event.name);
}

static void refresh_results(Lobby *lobby, const Session *session)
{
    const Key *key = session ? session_opponent(session) : NULL;
    Player *opponent = key ? roster_find(lobby, key) : NULL;
    if (opponent)
        opponent->tally = arena_tally(lobby->arena, key);
    g_clear_pointer(&lobby->unfinished, g_ptr_array_unref);
    reviews_games_changed(lobby);
}

static void on_news(const News *news, gpointer data)
{
    static void (*const tellers[NEWS_CHANGED])(Lobby *, const News *) = {
        [NEWS_START] = tell_start, [NEWS_MOVE] = tell_move,       [NEWS_OFFER] = tell_offer,
        [NEWS_END] = tell_end,     [NEWS_COLOURS] = tell_colours, [NEWS_ADJOURNED] = tell_adjourned,
        [NEWS_AWAY] = tell_away,   [NEWS_BACK] = tell_away,
    };
    Lobby *lobby = data;
    hints_drop_if_stale(lobby);
    tournaments_hear(lobby, news);
    if (news->kind == NEWS_START || !news->session ||
        session_state(news->session) != SESSION_ACTIVE)
        refresh_results(lobby, news->session);

    if (news->kind == NEWS_CHANGED)
        lobby_changed(lobby);
    else if (news->kind == NEWS_NOTICE || news->kind == NEWS_ERROR)
        lobby_tell(lobby, news->kind == NEWS_ERROR ? EVENT_ERROR : EVENT_NOTICE, "%s", news->text);
    else if (tellers[news->kind])
        tellers[news->kind](lobby, news);
    else
        tell_plainly(lobby, news);
}

static const Hash *on_awaited(gpointer data)
{
    const Lobby *lobby = data;
    return lobby->challenges.setup ? &lobby->challenges.setup->match : NULL;
}

static gboolean on_is_bot(const Key *key, gpointer lobby)
{
    const Player *player = roster_find(lobby, key);
    return player && player->bot;
}

static gboolean on_may_resume(const Header *header, gpointer lobby)
{
    return tournaments_allow_resuming(lobby, header);
}

static Hash on_reach(gpointer lobby)
{
    return network_reach(lobby);
}

void games_open_arena(Lobby *lobby)
{
    static const ArenaHandlers handlers = {on_news, on_awaited, on_is_bot, on_may_resume, on_reach};
    hints_stop(lobby);
    if (lobby->arena)
        arena_stop(lobby->arena);
    g_clear_pointer(&lobby->arena, arena_free);
    g_clear_pointer(&lobby->unfinished, g_ptr_array_unref);
    mesh_set_opponent(lobby->mesh, NULL);
    lobby->arena = arena_new(lobby->mesh, lobby->profile->store, &lobby->profile->identity.signer,
                             &handlers, lobby);
    if (lobby->self.bot)
        computer_take_our_seat(lobby->arena, lobby->self.bot);
    arena_start(lobby->arena);
}
