/* The kind of game that is played over the network. */
#include "src/common/error.h"
#include "src/session/network/game-private.h"

#include <glib/gi18n.h>

static gboolean is_over(gconstpointer game)
{
    return party_is_over(&((const NetworkGame *)game)->party);
}

static Colour running_clock(gconstpointer game)
{
    return party_running_clock(&((const NetworkGame *)game)->party);
}

static Milliseconds time_left(gconstpointer game, Colour seat)
{
    return party_time_left(&((const NetworkGame *)game)->party, seat, time_now());
}

static gboolean is_offline(const NetworkGame *game)
{
    const Party *party = &game->party;
    return !party->together &&
           (party->around.offline || party->around.cut_off || party->unattended);
}

static Milliseconds away_for(const NetworkGame *game)
{
    if (!session_check_playing(game->session, NULL) || game->party.together)
        return -1;
    /* On a link that is up, two who have just met take a moment to compare notes. */
    Milliseconds waited = party_waited(&game->party, time_now());
    gboolean meeting = waited <= SILENCE_MS && !game->announced.away && !is_offline(game) &&
                       mesh_is_linked(game->games->mesh, &game->opponent);
    return meeting ? -1 : waited;
}

static Connection connection(gconstpointer data)
{
    const NetworkGame *game = data;
    const Party *party = &game->party;
    Connection known = {
        .away_for = away_for(game),
        .offline = is_offline(game),
        .appealing = party->appealing,
        .put_aside = party->put_aside && !party->adjourned,
        .leaving_costs_time = session_state(game->session) == SESSION_ACTIVE &&
                              match_has_clocks(game->match) &&
                              (!match_waits(game->match) || !party_may_adjourn(party)),
    };
    known.away[known.offline ? party->seat : colour_other(party->seat)] = known.away_for >= 0;
    return known;
}

/* Says why not. */
static gboolean refuse_to_stop_waiting(const NetworkGame *game, GError **error)
{
    const char *name = session_opponent_name(game->session);
    Milliseconds away = away_for(game);
    if (is_offline(game))
        return fail(error, _("You are offline, so you cannot claim the win."));
    if (game->party.appealing)
        return fail(error, _("You have claimed the win, and the organiser will decide."));
    if (away < 0)
        return fail(error, _("%s is here, and is not out of time."), name);
    int seconds = (int)MAX(ABSENCE_MS - away + 999, 1000) / 1000;
    return fail(error,
                ngettext("%s has %d more second to come back.",
                         "%s has %d more seconds to come back.", seconds),
                name, seconds);
}

static gboolean check_grounds(const NetworkGame *game, GError **error)
{
    return party_grounds(&game->party) != ENDING_NONE || refuse_to_stop_waiting(game, error);
}

static gboolean may_sign(gconstpointer data, EntryKind kind, const char *text, GError **error)
{
    const NetworkGame *game = data;
    if (kind == ENTRY_CLAIM)
        return check_grounds(game, error) && party_may(&game->party, kind, "absence", error);
    return party_may(&game->party, kind, text, error);
}

/* The last tick may be long ago, as after a sleep. */
static gboolean catch_up(NetworkGame *game, GError **error)
{
    if (network_game_is_live(game)) {
        network_game_observe(game);
        network_game_publish(game);
    }
    return session_check_playing(game->session, error);
}

static gboolean sign(gpointer data, EntryKind kind, const char *text, GError **error)
{
    NetworkGame *game = data;
    if (kind != ENTRY_MOVE && !catch_up(game, error))
        return FALSE;
    gboolean done = kind == ENTRY_CLAIM
                        ? check_grounds(game, error) && party_claim(&game->party, time_now(), error)
                        : party_sign(&game->party, kind, text, time_now(), error);
    network_game_publish(game); /* even a refused entry may have found our flag fallen */
    return done;
}

/* What making or accepting an offer signs. A plan of zeros is to leave the board. */
typedef struct {
    EntryKind kind;
    Token text;
} Plan;

static gboolean plan_offer(const NetworkGame *game, OfferKind kind, Plan *plan, GError **error)
{
    const Session *session = game->session;
    Colour seat = game->party.seat;
    *plan = (Plan){0};
    if (kind == OFFER_ADJOURNMENT) {
        if (party_may_adjourn(&game->party) || is_offline(game))
            return TRUE;
        if (session_is_paired(session))
            return fail(error, _("A tournament game cannot be aborted or adjourned."));
        if (away_for(game) >= 0)
            return refuse_to_stop_waiting(game, error);
    }

    if (session_their_offer(session) == kind) {
        plan->kind = session_is_my_turn(session) ? ENTRY_AGREE : ENTRY_CONSENT;
        g_strlcpy(plan->text.text, match_offer(game->match, colour_other(seat))->text,
                  sizeof plan->text.text);
        return TRUE;
    }
    if (match_offer_kind(game->match, seat) == kind)
        return fail(error, _("%s has not answered your offer yet."),
                    session_opponent_name(session));
    *plan = (Plan){ENTRY_OFFER, match_offer_text(game->match, seat, kind)};
    return TRUE;
}

static gboolean may_offer(gconstpointer data, OfferKind kind, GError **error)
{
    const NetworkGame *game = data;
    Plan plan;
    return session_check_playing(game->session, error) && plan_offer(game, kind, &plan, error) &&
           (!plan.kind || party_may(&game->party, plan.kind, plan.text.text, error));
}

static gboolean offer(gpointer data, OfferKind kind, GError **error)
{
    NetworkGame *game = data;
    Plan plan;
    if (!catch_up(game, error) || !plan_offer(game, kind, &plan, error))
        return FALSE;
    gboolean done =
        !plan.kind || party_sign(&game->party, plan.kind, plan.text.text, time_now(), error);
    if (!plan.kind)
        party_leave_board(&game->party, time_now());
    network_game_publish(game);
    return done;
}

static guint tick_ms(gconstpointer data)
{
    const NetworkGame *game = data;
    if (network_game_is_live(game))
        return PLAYING_TICK_MS;
    return party_is_attending(&game->party) ? WAITING_TICK_MS : 0;
}

static void tick(gpointer data)
{
    NetworkGame *game = data;
    spectators_keep_near(game->spectators);
    if (party_is_attending(&game->party)) {
        network_game_observe(game);
        network_game_publish(game);
    }
}

static void stop(gpointer data)
{
    NetworkGame *game = data;
    gboolean live = network_game_is_live(game);
    if (live && match_waits(game->match) && party_may_adjourn(&game->party)) {
        party_leave_board(&game->party, time_now());
        session_save(game->session);
        network_game_send(game);
    }
    if (live || network_game_is_attended(game))
        network_game_keep_timeline(game, TRUE);
}

static gboolean is_needed(gconstpointer data)
{
    const NetworkGame *game = data;
    return network_game_is_attended(game) ||
           (!session_is_final(game->session) && mesh_is_linked(game->games->mesh, &game->opponent));
}

static void game_free(gpointer data)
{
    NetworkGame *game = data;
    g_ptr_array_remove(game->games->all, game);
    spectators_free(game->spectators);
    g_free(game);
}

static const SessionKind network_kind = {
    is_over,   running_clock, time_left,  is_needed, game_free, may_sign,     sign,
    may_offer, offer,         connection, tick_ms,   tick,      .stop = stop,
};

NetworkGame *network_game_new(NetworkGames *games, Party party)
{
    NetworkGame *game = g_new(NetworkGame, 1);
    *game = (NetworkGame){
        .games = games,
        .match = party.match,
        .party = party,
        .opponent = match_header(party.match)->keys[colour_other(party.seat)],
        .reach = games->handlers->reach(games->data),
    };
    game->session =
        sessions_add(games->sessions, &network_kind, game, party.match, party.seat, NULL);
    game->spectators = spectators_new(games->mesh, game->session);
    g_ptr_array_add(games->all, game);
    return game;
}

NetworkGame *network_game_of(const Session *session)
{
    return session_game(session, &network_kind);
}
