/* Works out what is new in a session by comparing it with what the views were last told. */
#include "src/play/arena-private.h"

#include <glib/gi18n.h>

static void send_news(Arena *arena, News news)
{
    if (arena->computer)
        computer_hear(arena, &news);
    arena->handlers->news(&news, arena->data);
}

void news_tell(Arena *arena, Session *session, NewsKind kind)
{
    send_news(arena, (News){kind, session});
}

void news_say(Arena *arena, Session *session, NewsKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    send_news(arena, (News){kind, session, text});
}

void news_of_refusal(Session *session, Colour sender, const GError *error)
{
    news_say(session->arena, session, NEWS_ERROR, _("Refused an entry from %s. %s"),
             match_header(session->match)->names[sender], error->message);
}

static void tell_offer(Session *session)
{
    if (session_opponent(session) && match_offer(session->match, colour_other(session->party.seat)))
        news_tell(session->arena, session, NEWS_OFFER);
}

static void tell_colours(Session *session)
{
    gboolean before = session->told.swapped;
    session->told.swapped = match_position(session->match)->swapped;
    if (session->told.swapped != before)
        news_tell(session->arena, session, NEWS_COLOURS);
}

void news_of_start(Session *session)
{
    session->told.entries = match_entry_count(session->match);
    session->told.ply = match_ply(session->match);
    session->told.away = session->told.claimable = session->link_was_lost = FALSE;
    session->told.swapped = FALSE;
    news_tell(session->arena, session, NEWS_START);
    tell_colours(session);
    tell_offer(session);
}

static void tell_entry(Session *session, const Entry *entry)
{
    Arena *arena = session->arena;
    gboolean opposing = session_opponent(session) && entry->author != session->party.seat;
    if (entry->kind == ENTRY_MOVE) {
        send_news(arena,
                  (News){NEWS_MOVE, session, entry->text, ++session->told.ply, entry->author});
    } else if (entry_takeback_ply(entry) >= 0) {
        session->told.ply = entry_takeback_ply(entry);
        send_news(arena, (News){NEWS_UNDO, session, NULL, session->told.ply});
    } else if (opposing && entry == match_offer(session->match, entry->author)) {
        news_tell(arena, session, NEWS_OFFER);
    } else if (opposing && entry->kind == ENTRY_DECLINE) {
        news_tell(arena, session, NEWS_DECLINED);
    } else if (entry->kind == ENTRY_CLAIM && !opposing && !session_is_watched(session) &&
               g_str_equal(entry->text, "dispute")) {
        news_say(arena, session, NEWS_NOTICE,
                 _("%s claimed the win without cause. The claim is disputed, and play goes on."),
                 session_opponent_name(session));
    }
}

static void tell_outcome(Session *session)
{
    Arena *arena = session->arena;
    Outcome before = session->told.outcome, now = match_outcome(session->match);
    session->told.outcome = now;
    if (now.ending == ENDING_NONE) {
        if (before.ending != ENDING_NONE)
            news_say(arena, session, NEWS_NOTICE,
                     _("The claim of the win was cancelled, so the game is not over."));
        return;
    }

    if (now.ending != before.ending || now.winner != before.winner) {
        if (!session_is_watched(session))
            session->active = FALSE;
        if (!arena->board || session_state(arena->board) != SESSION_ACTIVE)
            arena->board = session;
        arena_attend(arena);
        news_tell(arena, session, NEWS_END);
    }
    if (now.standing == STANDING_FINAL && before.standing != STANDING_FINAL)
        news_tell(arena, session, NEWS_FINAL);
}

/* Tells once when a condition becomes true. */
static void tell_rise(Session *session, gboolean *told, gboolean now, NewsKind kind)
{
    gboolean before = *told;
    *told = now;
    if (now != before)
        news_tell(session->arena, session, now ? kind : NEWS_CHANGED);
}

static void tell_presence(Session *session)
{
    Told *told = &session->told;
    if (session_away_for(session) >= 0) {
        tell_rise(session, &told->away, TRUE, NEWS_AWAY);
    } else if (session->party.feed.open && !session->party.catching_up) {
        if (told->away) {
            told->away = FALSE;
            news_tell(session->arena, session, NEWS_BACK);
        }
        if (session->link_was_lost)
            news_of_start(session);
    }
    tell_rise(session, &told->claimable, session_may(session, DEED_CLAIM, NULL), NEWS_CLAIMABLE);
    /* An increment can lift the clock over the line at every move; one warning is enough. */
    if (session_time_is_low(session, session->party.seat))
        tell_rise(session, &told->low_time, TRUE, NEWS_LOW_TIME);
}

void news_catch_up(Session *session)
{
    Told *told = &session->told;
    gboolean grew = told->entries < match_entry_count(session->match);
    while (told->entries < match_entry_count(session->match)) {
        const Entry *entry = match_entry(session->match, told->entries++);
        if (session->active && entry != match_evidence(session->match))
            tell_entry(session, entry);
    }

    if (session->active)
        tell_colours(session);

    /* A claim that we are about to answer is not worth announcing. */
    gboolean waiting = session_is_watched(session)
                           ? !session->active
                           : !session->party.may_sign && !match_evidence(session->match);
    if (!waiting)
        tell_outcome(session);
    if (session == arena_live(session->arena))
        tell_presence(session);
    if (grew)
        news_tell(session->arena, session, NEWS_CHANGED);
}
