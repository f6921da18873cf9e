/* Playing in a tournament: entering, and starting each game. Every request is repeated until the
 * log shows that it has arrived. */
#include "src/app/games/games.h"
#include "src/app/tournaments/private.h"
#include "src/common/error.h"
#include "src/link/transport/tunnel.h"
#include "src/session/paired.h"

#include <glib/gi18n.h>

enum {
    CHALLENGE_AGAIN_MS = 300,
    EARLY_MS = 1000, /* two countdowns begin a moment apart */
};

static int own_number(App *app, const Replica *replica)
{
    return tournament_find(replica_tournament(replica), &app->old->self.key);
}

const PairedGame *entrant_pending_game(App *app, const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    return tournament->state == TOURNAMENT_RUNNING
               ? tournament_pending_game(tournament, own_number(app, replica))
               : NULL;
}

const Entrant *entrant_opponent(App *app, const Replica *replica, const PairedGame *paired)
{
    Colour seat = paired_game_seat_of(paired, own_number(app, replica));
    return tournament_entrant(replica_tournament(replica),
                              paired->pair.players[colour_other(seat)]);
}

Pairing entrant_pairing(App *app, const Replica *replica, const PairedGame *paired)
{
    return (Pairing){replica_tournament(replica)->id, paired->number,
                     entrant_opponent(app, replica, paired)->key};
}

PairingProgress entrant_progress(App *app, const Replica *replica, const PairedGame *paired)
{
    Pairing pairing = entrant_pairing(app, replica, paired);
    return paired_progress(app->old->sessions, &pairing);
}

static void set_wanted(App *app, Replica *replica, int wanted)
{
    replica->wanted = wanted;
    replica->unsaved = TRUE;
    replica->reminded_at = 0;
    replica_save(app, replica);
    entrant_attend(app, replica);
    tournaments_attend_soon(app);
    events_changed(app);
}

gboolean tournaments_join(Tournaments *app, const Hash *id, GError **error)
{
    Replica *replica = replicas_find(app, id);
    const Tournament *entered = tournaments_entered(app);
    if (!replica || !replica_is_listed(app, replica))
        return fail(error, _("The tournament is over."));
    if (entered)
        return entered == replica_tournament(replica) ||
               fail(error, _("You are playing in “%s”. Leave it first."), entered->options.title);
    if (replica_is_a_clones(app, replica))
        return fail(error,
                    _("Its organiser has the same key as you. Try again when they are here."));
    const Player *organiser = roster_find(app, &replica_tournament(replica)->organiser);
    if (organiser && mesh_version(app->old->mesh, &organiser->key) < PROTOCOL_VERSION)
        return fail(error, _("%s has to upgrade Parlour before you can play in their tournament."),
                    organiser->label);
    if (!ledger_may_enter(replica_tournament(replica), &app->old->self.key, error) ||
        !network_may_send(app, 1, error))
        return FALSE;
    int self = own_number(app, replica);
    const Entrant *before =
        self == NOBODY ? NULL : tournament_entrant(replica_tournament(replica), self);
    set_wanted(app, replica, before ? (int)before->times_entered + 1 : 1);
    return TRUE;
}

gboolean tournaments_leave(Tournaments *app, GError **error)
{
    const Tournament *entered = tournaments_entered(app);
    if (!entered)
        return fail(error, _("You are not playing in a tournament."));
    set_wanted(app, replicas_find(app, &entered->id), -1);
    return TRUE;
}

/* It may come before the log does. */
void entrant_receive_invite(App *app, Replica *replica, const Player *player, const json_t *message)
{
    replica->invited = app->old->self.bot != 0;
    replica->inviter = player->key;
}

static void answer_invitation(App *app, Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (!replica->invited || replica_length(replica) == 0 || gossip_is_behind(replica))
        return;
    replica->invited = FALSE;
    if (key_equal(&replica->inviter, &tournament->organiser))
        tournaments_join(app, &tournament->id, NULL);
}

void entrant_notice_pairing(App *app, Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    const PairedGame *paired = tournament_latest_game(tournament, own_number(app, replica));
    gboolean is_new =
        paired && paired->number >= replica->games_seen && tournament->state == TOURNAMENT_RUNNING;
    replica->games_seen = tournament->games->len;
    if (is_new || !paired || (!paired->final && !entrant_pending_game(app, replica)))
        replica->reminded_at = 0;
    if (!is_new || replica_is_a_clones(app, replica) ||
        (paired->basis != BASIS_PENDING && paired->basis != BASIS_BYE))
        return;
    replica->starts_at = time_now() + MAX(tournaments_round_countdown(app, &tournament->id), 0);
    g_autofree char *text = words_of_pairing(app, replica, paired);
    if (paired->basis == BASIS_BYE || !entrant_progress(app, replica, paired).exists)
        events_emit(app, (Event){EVENT_PAIRED, .tournament = tournament}, "%s", text);
}

/* Our pairing, if its game could be agreed now or after the countdown. */
static const PairedGame *unplayed_game(App *app, const Replica *replica)
{
    const PairedGame *paired = entrant_pending_game(app, replica);
    return paired && !replica_tournament(replica)->paused && replica_is_wanted(app, replica) &&
                   roster_find(app, &entrant_opponent(app, replica, paired)->key) &&
                   !entrant_progress(app, replica, paired).exists
               ? paired
               : NULL;
}

gboolean tournaments_keep_us(App *app)
{
    const Tournament *entered = tournaments_entered(app);
    if (!entered || entered->state != TOURNAMENT_RUNNING)
        return FALSE;
    const Replica *replica = replicas_find(app, &entered->id);
    const PairedGame *paired = entrant_pending_game(app, replica);
    if (app->old->self.bot && roster_find(app, &entered->organiser))
        return TRUE;
    return paired && !entered->paused &&
           roster_find(app, &entrant_opponent(app, replica, paired)->key) &&
           !entrant_progress(app, replica, paired).over;
}

gboolean tournaments_allow_start(App *app, const Pending *pending)
{
    const Replica *replica = replicas_find(app, &pending->tournament);
    const PairedGame *paired =
        replica && replica->told == replica_length(replica) ? unplayed_game(app, replica) : NULL;
    return paired && paired->number == pending->game_number &&
           time_now() + EARLY_MS >= replica->starts_at &&
           paired_game_seat_of(paired, own_number(app, replica)) == COLOUR_WHITE &&
           pending_is_with(pending, &entrant_opponent(app, replica, paired)->key) &&
           terms_equal(&pending->challenge.terms, &replica_tournament(replica)->options.terms);
}

gboolean tournaments_allow_resuming(App *app, const Header *header)
{
    if (!header_is_paired(header))
        return !tournaments_keep_us(app);
    const Replica *replica = replicas_find(app, &header->tournament);
    const PairedGame *paired = replica ? ledger_game_of(replica_tournament(replica), header) : NULL;
    return !paired || paired == entrant_pending_game(app, replica);
}

static void start_game(App *app, Replica *replica)
{
    const PairedGame *paired = entrant_pending_game(app, replica);
    const Pending *outgoing = app->old->challenges.outgoing;
    if (!paired || paired_game_seat_of(paired, own_number(app, replica)) != COLOUR_BLACK ||
        time_now() < MAX(replica->starts_at, replica->challenged_at + CHALLENGE_AGAIN_MS) ||
        !games_check_idle(app, NULL) ||
        (outgoing && !hash_is_zero(&outgoing->tournament) &&
         time_now() - replica->challenged_at < REPORT_EVERY_MS) ||
        !unplayed_game(app, replica))
        return;
    replica->challenged_at = time_now();
    challenges_send_paired(app, roster_find(app, &entrant_opponent(app, replica, paired)->key),
                           replica_tournament(replica), paired->number);
}

static void tell_organiser(App *app, const Replica *replica, const char *type, json_t *fields)
{
    json_t *message = replica_message(replica, type);
    json_object_update_new(message, fields);
    tournaments_send(app, &replica_tournament(replica)->organiser, message);
}

static void ask_to_enter_or_leave(App *app, const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    gboolean wanted = replica_is_wanted(app, replica);
    if (wanted == tournament_has_in(tournament, &app->old->self.key))
        return;
    if (!wanted) {
        tell_organiser(app, replica, "tournament-leave", json_object());
        return;
    }
    Hash consent = ledger_consent(tournament, &app->old->self.key, app->old->self.name);
    Signature signature =
        signature_make(&app->old->profile->identity.signer, SIGNED_ENTRANT, &consent);
    tell_organiser(app, replica, "tournament-join",
                   json_pack("{ss so}", "name", app->old->self.name, "signature",
                             json_hex(&signature, SIGNATURE_SIZE)));
}

void entrant_attend(App *app, Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    gboolean listed = replica_is_listed(app, replica);
    answer_invitation(app, replica);
    if (!clones_settled(app) || replica_is_a_clones(app, replica))
        return;
    if (replica->told != replica_length(replica) ||
        (!listed && !roster_find(app, &tournament->organiser)))
        return;
    start_game(app, replica);
    if (time_now() - replica->reminded_at < REPORT_EVERY_MS &&
        !app->old->tournaments->games_changed)
        return;
    replica->reminded_at = time_now();
    if (tournament->state != TOURNAMENT_FINISHED)
        ask_to_enter_or_leave(app, replica);
    reports_send(app, replica);
}

/* The clocks wait for each player's first move, so an empty chair would hold up the round. */
void entrant_mind_first_move(App *app)
{
    TournamentsState *all = app->old->tournaments;
    const Session *live = sessions_live(app->old->sessions);
    const Match *match = live ? session_match(live) : NULL;
    const Replica *replica = match ? replicas_find(app, &match_header(match)->tournament) : NULL;
    if (!replica || !session_is_my_turn(live) || match_undo_ply(match, session_seat(live)) >= 0)
        return;
    if (!session_is_at(live, &all->first_turn) || replica_tournament(replica)->paused ||
        session_away_for(live) >= 0) {
        all->first_turn = session_moment(live);
        all->first_turn_at = time_now();
    }
    if (time_now() - all->first_turn_at >= NO_SHOW_MS)
        paired_forfeit(app->old->sessions);
}
