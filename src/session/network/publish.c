/* What follows every change to a game over the network: it is stored, then sent, then announced. */
#include "src/session/announce.h"
#include "src/session/network/game-private.h"
#include "src/session/wire.h"
#include "src/store/library.h"

#include <glib/gi18n.h>

void network_game_send(NetworkGame *game)
{
    PartyMessage message;
    while (party_next_message(&game->party, &message)) {
        g_autoptr(json_t) json = wire_message(&message, game->match);
        if (message.kind == MESSAGE_SYNC && message.sync.stance == STANCE_NO &&
            store_is_deleted(game->games->store, match_id(game->match)))
            json_object_set_new(json, "deleted", json_true());
        session_log(game->session, "sending %s", json_get_text(json, "type"));
        mesh_send(game->games->mesh, &game->opponent, json);
    }
}

static void start(NetworkGame *game)
{
    AnnouncedPresence *announced = &game->announced;
    announced->away = announced->claimable = announced->waits = announced->offline = FALSE;
    game->link_was_lost = FALSE;
    announce_start(game->session);
}

/* Returns whether the condition has just become true. */
static gboolean rises(NetworkGame *game, gboolean *announced, gboolean now)
{
    gboolean before = *announced;
    *announced = now;
    if (now != before)
        sessions_changed(game->games->sessions, game->session);
    return now && !before;
}

static void announce_absence(NetworkGame *game)
{
    Session *session = game->session;
    AnnouncedPresence *announced = &game->announced;
    const char *name = session_opponent_name(session);
    gboolean away = session_away_for(session) >= 0, offline = session_is_offline(session);
    gboolean was_away = announced->away, was_offline = announced->offline;
    announced->away = away;
    announced->offline = offline;
    if (away != was_away || offline != was_offline)
        spectators_send_waiting(game->spectators);

    if (offline && !was_offline)
        session_emit(session, (Event){EVENT_AWAY},
                     _("You are offline. Your game with %s goes on when you are back."), name);
    else if (was_offline && !offline)
        sessions_tell(game->games->sessions, EVENT_NOTICE, _("You are online again."));
    if (away && !was_away)
        announced->missing = offline ? game->party.seat : colour_other(game->party.seat);
    if (away == was_away || offline)
        return;

    if (away)
        session_emit(session, (Event){EVENT_AWAY},
                     session_is_paired(session)
                         ? _("%s is away. After a minute you can ask the organiser for the win.")
                         : _("%s is away. After a minute you can claim the win, or adjourn."),
                     name);
    else if (announced->missing == game->party.seat)
        session_emit(session, (Event){EVENT_BACK}, _("You are back in the game."));
    else
        session_emit(session, (Event){EVENT_BACK}, _("%s is back."), name);
}

static const char *why_clocks_wait(const NetworkGame *game)
{
    if (match_waits_for(game->match, COLOUR_BLACK) || match_waits_for(game->match, COLOUR_WHITE))
        return _("Most guests have lost touch with their host, so the clocks wait.");
    return session_is_paired(game->session)
               ? _("The clocks start again in ten seconds, or at the next move.")
               : _("The clocks wait for the next move.");
}

static void announce_clocks(NetworkGame *game)
{
    Session *session = game->session;
    Sessions *sessions = game->games->sessions;
    AnnouncedPresence *announced = &game->announced;
    /* A peer can say so at will, so at least the player is told. */
    if (announced->setbacks != game->party.setbacks) {
        announced->setbacks = game->party.setbacks;
        sessions_tell(sessions, EVENT_NOTICE,
                      _("Your move was slow to reach %s, so their clock has been put back."),
                      session_opponent_name(session));
    }

    gboolean waited = announced->waits;
    announced->waits = match_waits(game->match) && (waited || game->party.together);
    if (announced->waits && !waited && match_has_clocks(game->match))
        sessions_tell(sessions, EVENT_NOTICE, "%s", why_clocks_wait(game));
    if (rises(game, &announced->claimable, session_may_sign(session, ENTRY_CLAIM, NULL)))
        session_emit(session, (Event){EVENT_CLAIMABLE}, _("You can claim the win against %s."),
                     session_opponent_name(session));
    /* An increment can lift the clock over the line at every move; one warning is enough. */
    if (session_time_is_low(session, game->party.seat) && rises(game, &announced->low_time, TRUE))
        session_emit(session, (Event){EVENT_LOW_TIME}, _("You are low on time."));
}

static void announce_presence(NetworkGame *game)
{
    announce_absence(game);
    if (game->party.together && game->link_was_lost)
        start(game);
    rises(game, &game->announced.together, game->party.together);
    announce_clocks(game);
}

static void announce_adjournment(NetworkGame *game)
{
    Session *session = game->session;
    if (session_is_put_aside(session))
        session_emit(session, (Event){EVENT_NOTICE},
                     _("Your game with %s is put aside. You count as away until it goes on."),
                     session_opponent_name(session));
    else if (session_is_paired(session)) /* the tournament says what becomes of it */
        sessions_changed(game->games->sessions, session);
    else
        session_emit(session, (Event){EVENT_NOTICE},
                     _("Your game with %s is adjourned. It goes on when you next meet."),
                     session_opponent_name(session));
}

/* The party decides whether the game is on the board. */
static void follow_party(NetworkGame *game)
{
    Session *session = game->session;
    if (party_is_over(&game->party) || game->party.on_board == session_is_active(session))
        return;
    if (session_is_active(session)) {
        session_deactivate(session);
        spectators_dismiss(game->spectators);
        sessions_attend(game->games->sessions);
        announce_adjournment(game);
    } else {
        session_saving(session)->due = TRUE; /* which makes it the latest of our open games */
        session_save(session);
        session_take_board(session);
        start(game);
    }
}

void network_game_publish(NetworkGame *game)
{
    session_save(game->session);
    network_game_send(game);
    spectators_send_entries(game->spectators);
    /* Until we may sign, the opponent may hold an ending that counts before ours. */
    announce_progress(game->session, game->party.may_sign || match_evidence(game->match));
    if (network_game_is_live(game) && game->party.on_board)
        announce_presence(game);
    follow_party(game);
    network_game_keep_timeline(game, FALSE);
}

void network_game_ask_to_resume(NetworkGame *game)
{
    network_game_observe(game);
    party_greet(&game->party, TRUE, time_now());
    network_game_publish(game);
}
