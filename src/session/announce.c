#include "src/session/announce.h"

#include "src/session/session-private.h"
#include "src/session/words.h"

#include <glib/gi18n.h>

void announce_refusal(Session *session, Colour sender, const GError *error)
{
    sessions_tell(session->sessions, EVENT_ERROR, _("Refused an entry from %s. %s"),
                  match_header(session->match)->names[sender], error->message);
}

static void announce_offer(Session *session)
{
    static const struct {
        const char *word, *text;
    } offers[] = {
        [OFFER_DRAW] = {"draw", N_("%s offers a draw.")},
        [OFFER_TAKEBACK] = {"takeback", N_("%s asks to take back a move.")},
        [OFFER_ADJOURNMENT] = {"adjourn", N_("%s asks to adjourn the game.")},
    };
    OfferKind kind = session_their_offer(session);
    if (kind != OFFER_NONE)
        session_emit(session, (Event){EVENT_OFFER, .word = offers[kind].word}, _(offers[kind].text),
                     session_opponent_name(session));
}

static void announce_colours(Session *session)
{
    const Match *match = session->match;
    gboolean before = session->announced.swapped;
    session->announced.swapped = match_position(match)->swapped;
    if (session->announced.swapped != before)
        session_emit(session, (Event){EVENT_COLOURS}, _("%s now has Black, and %s has White."),
                     match_name(match, COLOUR_BLACK), match_name(match, COLOUR_WHITE));
}

void announce_start(Session *session)
{
    const Header *header = match_header(session->match);
    g_autofree char *terms = terms_describe(&header->terms);
    Colour viewer = session_viewer(session);
    Event start = {EVENT_START};
    session->announced.entries = match_entry_count(session->match);
    session->announced.ply = match_ply(session->match);
    session->announced.swapped = FALSE;

    if (viewer == COLOUR_NONE)
        session_emit(session, start,
                     session_is_watched(session) ? _("Watching %s: %s has Black, and %s has White.")
                                                 : _("%s: %s has Black, and %s has White."),
                     terms, header->names[COLOUR_BLACK], header->names[COLOUR_WHITE]);
    else if (match_steps(session->match) > 0)
        session_emit(session, start, _("Your game with %s goes on."),
                     session_opponent_name(session));
    else
        session_emit(session, start,
                     viewer == COLOUR_BLACK ? _("%s against %s. You play Black.")
                                            : _("%s against %s. You play White."),
                     terms, session_opponent_name(session));
    announce_colours(session);
    announce_offer(session);
}

static void announce_move(Session *session, const Entry *entry)
{
    const Match *match = session->match;
    const char *name = match_header(match)->names[entry->author];
    Event move = {EVENT_MOVE, .ply = ++session->announced.ply, .word = entry->text};
    g_autofree char *report = move_report(match, name, entry->text);
    if (move.ply > match_ply(match) || !match_was_forced(match, move.ply))
        session_emit(session, move, "%s", report);
    else if (entry->author == session_viewer(session))
        session_emit(session, move, _("You have no move, and pass."));
    else
        session_emit(session, move, _("%s has no move, and passes."), name);
}

static void announce_entry(Session *session, const Entry *entry)
{
    gboolean opposing = session_opponent(session) && entry->author != session->seat;
    if (entry->kind == ENTRY_MOVE) {
        announce_move(session, entry);
    } else if (entry_takeback_ply(entry) >= 0) {
        session->announced.ply = entry_takeback_ply(entry);
        session_emit(session, (Event){EVENT_UNDO, .ply = session->announced.ply},
                     _("A move was taken back."));
    } else if (opposing && entry == match_offer(session->match, entry->author)) {
        announce_offer(session);
    } else if (opposing && entry->kind == ENTRY_DECLINE) {
        session_emit(session, (Event){EVENT_DECLINED, .word = "declined"}, _("%s declined."),
                     session_opponent_name(session));
    } else if (entry->kind == ENTRY_CLAIM && !opposing && !session_is_watched(session) &&
               g_str_equal(entry->text, "dispute")) {
        sessions_tell(session->sessions, EVENT_NOTICE,
                      _("%s claimed the win. The claim does not hold, so play goes on."),
                      session_opponent_name(session));
    }
}

static void announce_end(Session *session)
{
    const Match *match = session->match;
    Colour viewer = session_viewer(session);
    g_autofree char *headline = outcome_headline(match_outcome(match), match_header(match), viewer);
    g_autofree char *detail =
        outcome_detail(match_outcome(match), match_header(match), match_position(match), viewer);
    if (!session_is_watched(session))
        session->active = FALSE;
    session_show_result(session);
    session_emit(session, (Event){EVENT_END}, "%s · %s", headline, detail);
}

static void announce_outcome(Session *session)
{
    Outcome before = session->announced.outcome, now = session_outcome(session);
    session->announced.outcome = now;
    if (now.ending == ENDING_NONE) {
        if (before.ending != ENDING_NONE)
            sessions_tell(session->sessions, EVENT_NOTICE,
                          _("The claim of the win has lapsed, so the game is not over."));
        return;
    }
    if (now.ending != before.ending || now.winner != before.winner)
        announce_end(session);
    if (now.standing == STANDING_FINAL && before.standing != STANDING_FINAL)
        session_emit(session, (Event){EVENT_FINAL}, _("The result is final."));
}

void announce_progress(Session *session, gboolean with_outcome)
{
    Announced *announced = &session->announced;
    gboolean grew = announced->entries < match_entry_count(session->match);
    while (announced->entries < match_entry_count(session->match)) {
        const Entry *entry = match_entry(session->match, announced->entries++);
        session_log(session, "entry %u of seat %s: kind %u %s", entry->index,
                    colour_word(entry->author), entry->kind, entry->text);
        if (session->active && entry != match_evidence(session->match))
            announce_entry(session, entry);
    }
    if (session->active)
        announce_colours(session);
    if (with_outcome)
        announce_outcome(session);
    if (grew)
        sessions_changed(session->sessions, session);
}
