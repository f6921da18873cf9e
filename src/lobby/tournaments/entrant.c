/* Playing in a tournament: entering, and starting each game. Every request is repeated until the
 * log shows that it has arrived. */
#include "src/common/error.h"
#include "src/link/tunnel.h"
#include "src/lobby/games.h"
#include "src/lobby/tournaments/private.h"
#include "src/play/paired.h"

#include <glib/gi18n.h>

enum {
    CHALLENGE_AGAIN_MS = 300,
    EARLY_MS = 1000, /* two countdowns begin a moment apart */
};

static int own_number(Lobby *lobby, const Copy *copy)
{
    return tournament_find(copy_tournament(copy), &lobby->self.key);
}

const Bout *entrant_pending_bout(Lobby *lobby, const Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    return tournament->state == TOURNAMENT_RUNNING
               ? tournament_pending_bout(tournament, own_number(lobby, copy))
               : NULL;
}

const Entrant *entrant_opponent(Lobby *lobby, const Copy *copy, const Bout *bout)
{
    Colour seat = bout_seat_of(bout, own_number(lobby, copy));
    return tournament_entrant(copy_tournament(copy), bout->pair.players[colour_other(seat)]);
}

Pairing entrant_pairing(Lobby *lobby, const Copy *copy, const Bout *bout)
{
    return (Pairing){copy_tournament(copy)->id, bout->number,
                     entrant_opponent(lobby, copy, bout)->key};
}

PairedGame entrant_game(Lobby *lobby, const Copy *copy, const Bout *bout)
{
    Pairing pairing = entrant_pairing(lobby, copy, bout);
    return paired_game(lobby->arena, &pairing);
}

static void set_wanted(Lobby *lobby, Copy *copy, int wanted)
{
    copy->wanted = wanted;
    copy->unsaved = TRUE;
    copy->reminded_at = 0;
    copy_save(lobby, copy);
    entrant_attend(lobby, copy);
    tournaments_attend_soon(lobby);
    lobby_changed(lobby);
}

gboolean lobby_join_tournament(Lobby *lobby, const Hash *id, GError **error)
{
    Copy *copy = copies_find(lobby, id);
    const Tournament *entered = lobby_entered(lobby);
    if (!copy || !copy_is_listed(lobby, copy))
        return fail(error, _("The tournament is over."));
    if (entered)
        return entered == copy_tournament(copy) ||
               fail(error, _("You are playing in “%s”. Leave it first."), entered->charter.title);
    if (copy_is_a_clones(lobby, copy))
        return fail(error,
                    _("Its organiser has the same key as you. Try again when they are here."));
    const Player *organiser = roster_find(lobby, &copy_tournament(copy)->organiser);
    if (organiser && mesh_version(lobby->mesh, &organiser->key) < PROTOCOL_VERSION)
        return fail(error, _("%s has to upgrade Parlour before you can play in their tournament."),
                    organiser->label);
    if (!ledger_may_enter(copy_tournament(copy), &lobby->self.key, error) ||
        !lobby_may_send(lobby, 1, error))
        return FALSE;
    int self = own_number(lobby, copy);
    const Entrant *before = self == NOBODY ? NULL : tournament_entrant(copy_tournament(copy), self);
    set_wanted(lobby, copy, before ? (int)before->times_entered + 1 : 1);
    return TRUE;
}

gboolean lobby_leave_tournament(Lobby *lobby, GError **error)
{
    const Tournament *entered = lobby_entered(lobby);
    if (!entered)
        return fail(error, _("You are not playing in a tournament."));
    set_wanted(lobby, copies_find(lobby, &entered->id), -1);
    return TRUE;
}

/* It may come before the log does. */
void entrant_receive_invite(Lobby *lobby, Copy *copy, const Player *player, const json_t *message)
{
    copy->invited = lobby->self.bot != 0;
    copy->inviter = player->key;
}

static void answer_invitation(Lobby *lobby, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    if (!copy->invited || copy_length(copy) == 0 || gossip_is_behind(copy))
        return;
    copy->invited = FALSE;
    if (key_equal(&copy->inviter, &tournament->organiser))
        lobby_join_tournament(lobby, &tournament->id, NULL);
}

void entrant_notice_pairing(Lobby *lobby, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    const Bout *bout = tournament_latest_bout(tournament, own_number(lobby, copy));
    gboolean is_new =
        bout && bout->number >= copy->bouts_seen && tournament->state == TOURNAMENT_RUNNING;
    copy->bouts_seen = tournament->bouts->len;
    if (is_new || !bout || (!bout->final && !entrant_pending_bout(lobby, copy)))
        copy->reminded_at = 0;
    if (!is_new || copy_is_a_clones(lobby, copy) ||
        (bout->basis != BASIS_PENDING && bout->basis != BASIS_BYE))
        return;
    copy->starts_at = time_now() + MAX(lobby_round_countdown(lobby, &tournament->id), 0);
    g_autofree char *text = words_of_pairing(lobby, copy, bout);
    if (bout->basis == BASIS_BYE || !entrant_game(lobby, copy, bout).exists)
        lobby_emit(lobby, (Event){EVENT_PAIRED, .tournament = tournament}, "%s", text);
}

/* Our pairing, if its game could be agreed now or after the countdown. */
static const Bout *unplayed_bout(Lobby *lobby, const Copy *copy)
{
    const Bout *bout = entrant_pending_bout(lobby, copy);
    return bout && !copy_tournament(copy)->paused && copy_is_wanted(lobby, copy) &&
                   roster_find(lobby, &entrant_opponent(lobby, copy, bout)->key) &&
                   !entrant_game(lobby, copy, bout).exists
               ? bout
               : NULL;
}

gboolean tournaments_keep_us(Lobby *lobby)
{
    const Tournament *entered = lobby_entered(lobby);
    if (!entered || entered->state != TOURNAMENT_RUNNING)
        return FALSE;
    const Copy *copy = copies_find(lobby, &entered->id);
    const Bout *bout = entrant_pending_bout(lobby, copy);
    if (lobby->self.bot && roster_find(lobby, &entered->organiser))
        return TRUE;
    return bout && !entered->paused &&
           roster_find(lobby, &entrant_opponent(lobby, copy, bout)->key) &&
           !entrant_game(lobby, copy, bout).over;
}

gboolean tournaments_allow_start(Lobby *lobby, const Pending *pending)
{
    const Copy *copy = copies_find(lobby, &pending->tournament);
    const Bout *bout = copy && copy->told == copy_length(copy) ? unplayed_bout(lobby, copy) : NULL;
    return bout && bout->number == pending->bout && time_now() + EARLY_MS >= copy->starts_at &&
           bout_seat_of(bout, own_number(lobby, copy)) == COLOUR_WHITE &&
           pending_is_with(pending, &entrant_opponent(lobby, copy, bout)->key) &&
           terms_equal(&pending->challenge.terms, &copy_tournament(copy)->charter.terms);
}

gboolean tournaments_allow_resuming(Lobby *lobby, const Header *header)
{
    if (!header_is_paired(header))
        return !tournaments_keep_us(lobby);
    const Copy *copy = copies_find(lobby, &header->tournament);
    const Bout *bout = copy ? ledger_bout_of(copy_tournament(copy), header) : NULL;
    return !bout || bout == entrant_pending_bout(lobby, copy);
}

static void start_game(Lobby *lobby, Copy *copy)
{
    const Bout *bout = entrant_pending_bout(lobby, copy);
    const Pending *outgoing = lobby->challenges.outgoing;
    if (!bout || bout_seat_of(bout, own_number(lobby, copy)) != COLOUR_BLACK ||
        time_now() < MAX(copy->starts_at, copy->challenged_at + CHALLENGE_AGAIN_MS) ||
        !games_check_idle(lobby, NULL) ||
        (outgoing && !hash_is_zero(&outgoing->tournament) &&
         time_now() - copy->challenged_at < REPORT_EVERY_MS) ||
        !unplayed_bout(lobby, copy))
        return;
    copy->challenged_at = time_now();
    challenges_send_paired(lobby, roster_find(lobby, &entrant_opponent(lobby, copy, bout)->key),
                           copy_tournament(copy), bout->number);
}

static void tell_organiser(Lobby *lobby, const Copy *copy, const char *type, json_t *fields)
{
    json_t *message = copy_message(copy, type);
    json_object_update_new(message, fields);
    tournaments_send(lobby, &copy_tournament(copy)->organiser, message);
}

static void ask_to_enter_or_leave(Lobby *lobby, const Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    gboolean wanted = copy_is_wanted(lobby, copy);
    if (wanted == tournament_has_in(tournament, &lobby->self.key))
        return;
    if (!wanted) {
        tell_organiser(lobby, copy, "tournament-leave", json_object());
        return;
    }
    Hash consent = ledger_consent(tournament, &lobby->self.key, lobby->self.name);
    Signature signature =
        signature_make(&lobby->profile->identity.signer, SIGNED_ENTRANT, &consent);
    tell_organiser(lobby, copy, "tournament-join",
                   json_pack("{ss so}", "name", lobby->self.name, "signature",
                             json_hex(&signature, SIGNATURE_SIZE)));
}

void entrant_attend(Lobby *lobby, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    gboolean listed = copy_is_listed(lobby, copy);
    answer_invitation(lobby, copy);
    if (!clones_settled(lobby) || copy_is_a_clones(lobby, copy))
        return;
    if (copy->told != copy_length(copy) || (!listed && !roster_find(lobby, &tournament->organiser)))
        return;
    start_game(lobby, copy);
    if (time_now() - copy->reminded_at < REPORT_EVERY_MS && !lobby->tournaments->games_changed)
        return;
    copy->reminded_at = time_now();
    if (tournament->state != TOURNAMENT_FINISHED)
        ask_to_enter_or_leave(lobby, copy);
    reports_send(lobby, copy);
}

/* The clocks wait for each player's first move, so an empty chair would hold up the round. */
void entrant_mind_first_move(Lobby *lobby)
{
    Tournaments *all = lobby->tournaments;
    const Session *live = arena_live(lobby->arena);
    const Match *match = live ? session_match(live) : NULL;
    const Copy *copy = match ? copies_find(lobby, &match_header(match)->tournament) : NULL;
    if (!copy || !session_is_my_turn(live) || match_undo_ply(match, session_seat(live)) >= 0)
        return;
    if (!session_is_at(live, &all->first_turn) || copy_tournament(copy)->paused ||
        session_away_for(live) >= 0) {
        all->first_turn = session_moment(live);
        all->first_turn_at = time_now();
    }
    if (time_now() - all->first_turn_at >= NO_SHOW_MS)
        paired_forfeit(lobby->arena);
}
