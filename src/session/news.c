/* Works out what is new in a session by comparing it with what the views were last told. */
#include "src/session/sessions-private.h"

#include <glib/gi18n.h>

static void send_news(Sessions *sessions, News news)
{
    if (sessions->computer)
        computer_hear(sessions, &news);
    sessions->handlers->news(&news, sessions->data);
}

void news_tell(Sessions *sessions, Session *session, NewsKind kind)
{
    send_news(sessions, (News){kind, session});
}

void news_say(Sessions *sessions, Session *session, NewsKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    send_news(sessions, (News){kind, session, text});
}

void news_of_refusal(Session *session, Colour sender, const GError *error)
{
    news_say(session->sessions, session, NEWS_ERROR, _("Refused an entry from %s. %s"),
             match_header(session->match)->names[sender], error->message);
}

static void tell_offer(Session *session)
{
    if (session_opponent(session) && match_offer(session->match, colour_other(session->party.seat)))
        news_tell(session->sessions, session, NEWS_OFFER);
}

static void tell_colours(Session *session)
{
    gboolean before = session->told.swapped;
    session->told.swapped = match_position(session->match)->swapped;
    if (session->told.swapped != before)
        news_tell(session->sessions, session, NEWS_COLOURS);
}

void news_of_start(Session *session)
{
    session->told.entries = match_entry_count(session->match);
    session->told.ply = match_ply(session->match);
    session->told.away = session->told.claimable = session->link_was_lost = FALSE;
    session->told.swapped = session->told.waits = session->told.offline = FALSE;
    news_tell(session->sessions, session, NEWS_START);
    tell_colours(session);
    tell_offer(session);
}

static void tell_entry(Session *session, const Entry *entry)
{
    Sessions *sessions = session->sessions;
    gboolean opposing = session_opponent(session) && entry->author != session->party.seat;
    if (entry->kind == ENTRY_MOVE) {
        send_news(sessions,
                  (News){NEWS_MOVE, session, entry->text, ++session->told.ply, entry->author});
    } else if (entry_takeback_ply(entry) >= 0) {
        session->told.ply = entry_takeback_ply(entry);
        send_news(sessions, (News){NEWS_UNDO, session, NULL, session->told.ply});
    } else if (opposing && entry == match_offer(session->match, entry->author)) {
        news_tell(sessions, session, NEWS_OFFER);
    } else if (opposing && entry->kind == ENTRY_DECLINE) {
        news_tell(sessions, session, NEWS_DECLINED);
    } else if (entry->kind == ENTRY_CLAIM && !opposing && !session_is_watched(session) &&
               g_str_equal(entry->text, "dispute")) {
        news_say(sessions, session, NEWS_NOTICE,
                 _("%s claimed the win. The claim does not hold, so play goes on."),
                 session_opponent_name(session));
    }
}

static void tell_outcome(Session *session)
{
    Sessions *sessions = session->sessions;
    Outcome before = session->told.outcome, now = session_outcome(session);
    session->told.outcome = now;
    if (now.ending == ENDING_NONE) {
        if (before.ending != ENDING_NONE)
            news_say(sessions, session, NEWS_NOTICE,
                     _("The claim of the win has lapsed, so the game is not over."));
        return;
    }

    if (now.ending != before.ending || now.winner != before.winner) {
        if (!session_is_watched(session))
            session->active = FALSE;
        if (!sessions->board || session_state(sessions->board) != SESSION_ACTIVE)
            sessions->board = session;
        sessions_attend(sessions);
        news_tell(sessions, session, NEWS_END);
    }
    if (now.standing == STANDING_FINAL && before.standing != STANDING_FINAL)
        news_tell(sessions, session, NEWS_FINAL);
}

/* Tells once when a condition becomes true. */
static void tell_rise(Session *session, gboolean *told, gboolean now, NewsKind kind)
{
    gboolean before = *told;
    *told = now;
    if (now != before)
        news_tell(session->sessions, session, now ? kind : NEWS_CHANGED);
}

static void tell_seat(Session *session, NewsKind kind, Colour seat)
{
    send_news(session->sessions, (News){kind, session, .seat = seat});
}

static void tell_watched_players(Session *session)
{
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        gboolean gone = session_seat_is_away(session, seat);
        if (gone != session->told.gone[seat]) {
            session->told.gone[seat] = gone;
            tell_seat(session, gone ? NEWS_AWAY : NEWS_BACK, seat);
        }
    }
}

static void tell_absence(Session *session)
{
    Told *told = &session->told;
    gboolean away = session_away_for(session) >= 0, offline = session_is_offline(session);
    gboolean was_away = told->away, was_offline = told->offline;
    told->away = away;
    told->offline = offline;
    if (away != was_away || offline != was_offline)
        audience_tell_waiting(session);

    if (offline && !was_offline)
        news_tell(session->sessions, session, NEWS_OFFLINE);
    else if (was_offline && !offline)
        news_say(session->sessions, session, NEWS_NOTICE, _("You are online again."));
    if (away && !was_away)
        told->missing = offline ? session->party.seat : colour_other(session->party.seat);
    if (away != was_away && !offline)
        tell_seat(session, away ? NEWS_AWAY : NEWS_BACK, told->missing);
}

static void tell_presence(Session *session)
{
    Told *told = &session->told;
    tell_absence(session);
    if (session->party.together && session->link_was_lost)
        news_of_start(session);
    tell_rise(session, &told->together, session->party.together, NEWS_CHANGED);
    /* A peer can say so at will, so at least the player is told. */
    if (told->setbacks != session->party.setbacks) {
        told->setbacks = session->party.setbacks;
        news_say(session->sessions, session, NEWS_NOTICE,
                 _("Your move was slow to reach %s, so their clock has been put back."),
                 session_opponent_name(session));
    }

    gboolean waited = told->waits;
    told->waits = match_waits(session->match) && (waited || session->party.together);
    if (told->waits && !waited && match_has_clocks(session->match))
        news_say(session->sessions, session, NEWS_NOTICE, "%s",
                 header_is_paired(match_header(session->match))
                     ? _("The clocks start again in ten seconds, or at the next move.")
                     : _("The clocks wait for the next move."));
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

    /* The opponent may hold an ending that counts before this one. */
    gboolean waiting = session_is_watched(session)
                           ? !session->active
                           : !session->party.may_sign && !match_evidence(session->match);
    if (!waiting)
        tell_outcome(session);
    if (session == sessions_live(session->sessions) && session->party.on_board)
        tell_presence(session);
    else if (session_is_watched(session) && session_state(session) == SESSION_ACTIVE)
        tell_watched_players(session);
    if (grew)
        news_tell(session->sessions, session, NEWS_CHANGED);
}
