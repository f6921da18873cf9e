#include "src/app/tournaments/entrant.h"

#include "src/app/tournaments/gossip.h"
#include "src/app/tournaments/reports.h"
#include "src/common/error.h"
#include "src/link/transport/tunnel.h"

#include <glib/gi18n.h>

enum {
    CHALLENGE_AGAIN_MS = 300,
    EARLY_MS = 1000, /* two countdowns begin a moment apart */
};

static void set_wanted(Replica *replica, int wanted)
{
    tournament_debug("%.8s: asking to %s", hash_hex(&replica_tournament(replica)->id).text,
                     wanted < 0 ? "leave" : "join");
    replica->wanted = wanted;
    replica->unsaved = TRUE;
    replica->reminded_at = 0;
    replica_save(replica);
    entrant_attend(replica, FALSE);
    services_attend_soon(replica->services);
    events_changed(replica->services->events);
}

gboolean entrant_may_join(const Replicas *replicas, const Replica *replica, GError **error)
{
    const Replica *entered = replicas_entered(replicas);
    if (!replica || !replica_is_listed(replica))
        return fail(error, _("The tournament is over."));
    if (entered)
        return entered == replica || fail(error, _("You are playing in “%s”. Leave it first."),
                                          replica_tournament(entered)->options.title);
    if (replica_is_a_clones(replica))
        return fail(error,
                    _("Its organiser has the same key as you. Try again when they are here."));
    const Player *organiser = replica_player(replica, &replica_tournament(replica)->organiser);
    if (organiser && mesh_version(replica_mesh(replica), &organiser->key) < PROTOCOL_VERSION)
        return fail(error, _("%s has to upgrade Parlour before you can play in their tournament."),
                    organiser->label);
    return ledger_may_enter(replica_tournament(replica), &replica->self->key, error);
}

gboolean entrant_join(const Replicas *replicas, Replica *replica, GError **error)
{
    if (!entrant_may_join(replicas, replica, error))
        return FALSE;
    if (replicas_entered(replicas))
        return TRUE;
    if (!network_may_send(replica->services->network, 1, error))
        return FALSE;
    int self = replica_own_number(replica);
    const Entrant *before =
        self == NOBODY ? NULL : tournament_entrant(replica_tournament(replica), self);
    set_wanted(replica, before ? (int)before->times_entered + 1 : 1);
    return TRUE;
}

void entrant_leave(Replica *replica)
{
    set_wanted(replica, -1);
}

/* It may come before the log does. */
void entrant_receive_invite(Replica *replica, const Player *player, const json_t *message)
{
    replica->invited = replica->self->bot != 0;
    replica->inviter = player->key;
}

void entrant_answer_invitation(const Replicas *replicas, Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (!replica->invited || replica_length(replica) == 0 || gossip_is_behind(replica))
        return;
    replica->invited = FALSE;
    if (key_equal(&replica->inviter, &tournament->organiser))
        entrant_join(replicas, replica, NULL);
}

/* Our pairing, if its game could be agreed now or after the countdown. */
static const PairedGame *unplayed_game(const Replica *replica)
{
    const PairedGame *paired = replica_own_game(replica);
    return paired && !replica_tournament(replica)->paused && replica_is_wanted(replica) &&
                   replica_player(replica, &replica_opponent(replica, paired)->key) &&
                   !replica_progress(replica, paired).exists
               ? paired
               : NULL;
}

gboolean entrant_is_due(const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (tournament->state != TOURNAMENT_RUNNING)
        return FALSE;
    const PairedGame *paired = replica_own_game(replica);
    if (replica->self->bot && replica_player(replica, &tournament->organiser))
        return TRUE;
    return paired && !tournament->paused &&
           replica_player(replica, &replica_opponent(replica, paired)->key) &&
           !replica_progress(replica, paired).over;
}

gboolean entrant_allows_start(const Replica *replica, const PairedChallenge *challenge)
{
    const PairedGame *paired =
        replica->told == replica_length(replica) ? unplayed_game(replica) : NULL;
    return paired && paired->number == challenge->game_number &&
           time_now() + EARLY_MS >= replica->starts_at &&
           paired_game_seat_of(paired, replica_own_number(replica)) == COLOUR_WHITE &&
           key_equal(&challenge->key, &replica_opponent(replica, paired)->key) &&
           terms_equal(&challenge->terms, &replica_tournament(replica)->options.terms);
}

gboolean entrant_allows_resuming(const Replica *replica, const Header *header)
{
    const PairedGame *paired = ledger_game_of(replica_tournament(replica), header);
    return !paired || paired == replica_own_game(replica);
}

static void start_game(Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    const PairedGame *paired = replica_own_game(replica);
    Challenges *challenges = replica->services->challenges;
    if (!paired || paired_game_seat_of(paired, replica_own_number(replica)) != COLOUR_BLACK ||
        time_now() < MAX(replica->starts_at, replica->challenged_at + CHALLENGE_AGAIN_MS) ||
        !games_check_idle(replica->services->games, NULL) ||
        (challenges_paired_out(challenges, &tournament->id, paired->number) &&
         time_now() - replica->challenged_at < REPORT_EVERY_MS) ||
        !unplayed_game(replica))
        return;
    const Key *opponent = &replica_opponent(replica, paired)->key;
    tournament_debug("%.8s: asking %.8s to begin game %u", hash_hex(&tournament->id).text,
                     key_hex(opponent).text, paired->number);
    replica->challenged_at = time_now();
    challenges_send_paired(challenges, opponent, &tournament->options.terms, &tournament->id,
                           paired->number);
}

static void tell_organiser(const Replica *replica, const char *type, json_t *fields)
{
    json_t *message = replica_message(replica, type);
    json_object_update_new(message, fields);
    reports_put_browser(replica, message);
    services_send(replica->services, &replica_tournament(replica)->organiser, message);
}

static void ask_to_enter_or_leave(const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    gboolean wanted = replica_is_wanted(replica);
    if (wanted == tournament_has_in(tournament, &replica->self->key))
        return;
    if (!wanted) {
        tell_organiser(replica, "tournament-leave", json_object());
        return;
    }
    if (network_games_are_unattended(games_over_network(replica->services->games)))
        return;
    Hash consent = ledger_consent(tournament, &replica->self->key, replica->self->name);
    Signature signature =
        signature_make(settings_signer(replica->services->settings), SIGNED_ENTRANT, &consent);
    tell_organiser(replica, "tournament-join",
                   json_pack("{ss so}", "name", replica->self->name, "signature",
                             json_hex(&signature, SIGNATURE_SIZE)));
}

void entrant_attend(Replica *replica, gboolean games_changed)
{
    const Tournament *tournament = replica_tournament(replica);
    gboolean listed = replica_is_listed(replica);

    if (!network_key_is_settled(replica->services->network) || replica_is_a_clones(replica))
        return;
    if (replica->told != replica_length(replica) ||
        (!listed && !replica_player(replica, &tournament->organiser)))
        return;
    start_game(replica);
    if (time_now() - replica->reminded_at < REPORT_EVERY_MS && !games_changed &&
        !reports_are_outdated(replica))
        return;
    replica->reminded_at = time_now();
    if (tournament->state != TOURNAMENT_FINISHED)
        ask_to_enter_or_leave(replica);
    reports_send(replica);
}

/* The clocks wait for each player's first move, so an empty chair would hold up the round. */
void entrant_mind_first_move(const Replicas *replicas, FirstTurn *first)
{

    const Session *live = games_live(replicas->services->games);
    const Match *match = live ? session_match(live) : NULL;
    const Replica *replica =
        match ? replicas_find(replicas, &match_header(match)->tournament) : NULL;
    if (!replica || !session_is_my_turn(live) || match_undo_ply(match, session_seat(live)) >= 0)
        return;
    if (!session_is_at(live, &first->moment) || replica_tournament(replica)->paused ||
        session_away_for(live) >= 0 ||
        network_games_browsers(games_over_network(replica->services->games))->outage) {
        first->moment = session_moment(live);
        first->since = time_now();
    }
    if (time_now() - first->since >= NO_SHOW_MS)
        paired_forfeit(games_over_network(replica->services->games));
}
