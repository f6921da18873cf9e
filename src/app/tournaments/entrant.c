/* Playing in a tournament: entering, and starting each game. Every request is repeated until the
 * log shows that it has arrived. */
#include "src/app/games/games.h"
#include "src/app/tournaments/private.h"
#include "src/common/error.h"
#include "src/link/tunnel.h"
#include "src/session/paired.h"

#include <glib/gi18n.h>

enum {
    CHALLENGE_AGAIN_MS = 300,
    EARLY_MS = 1000, /* two countdowns begin a moment apart */
};

static int own_number(App *app, const Copy *copy)
{
    return tournament_find(copy_tournament(copy), &app->old->self.key);
}

const Bout *entrant_pending_bout(App *app, const Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    return tournament->state == TOURNAMENT_RUNNING
               ? tournament_pending_bout(tournament, own_number(app, copy))
               : NULL;
}

const Entrant *entrant_opponent(App *app, const Copy *copy, const Bout *bout)
{
    Colour seat = bout_seat_of(bout, own_number(app, copy));
    return tournament_entrant(copy_tournament(copy), bout->pair.players[colour_other(seat)]);
}

Pairing entrant_pairing(App *app, const Copy *copy, const Bout *bout)
{
    return (Pairing){copy_tournament(copy)->id, bout->number,
                     entrant_opponent(app, copy, bout)->key};
}

PairedGame entrant_game(App *app, const Copy *copy, const Bout *bout)
{
    Pairing pairing = entrant_pairing(app, copy, bout);
    return paired_game(app->old->sessions, &pairing);
}

static void set_wanted(App *app, Copy *copy, int wanted)
{
    copy->wanted = wanted;
    copy->unsaved = TRUE;
    copy->reminded_at = 0;
    copy_save(app, copy);
    entrant_attend(app, copy);
    tournaments_attend_soon(app);
    events_changed(app);
}

gboolean tournaments_join(Tournaments *app, const Hash *id, GError **error)
{
    Copy *copy = copies_find(app, id);
    const Tournament *entered = tournaments_entered(app);
    if (!copy || !copy_is_listed(app, copy))
        return fail(error, _("The tournament is over."));
    if (entered)
        return entered == copy_tournament(copy) ||
               fail(error, _("You are playing in “%s”. Leave it first."), entered->charter.title);
    if (copy_is_a_clones(app, copy))
        return fail(error,
                    _("Its organiser has the same key as you. Try again when they are here."));
    const Player *organiser = roster_find(app, &copy_tournament(copy)->organiser);
    if (organiser && mesh_version(app->old->mesh, &organiser->key) < PROTOCOL_VERSION)
        return fail(error, _("%s has to upgrade Parlour before you can play in their tournament."),
                    organiser->label);
    if (!ledger_may_enter(copy_tournament(copy), &app->old->self.key, error) ||
        !network_may_send(app, 1, error))
        return FALSE;
    int self = own_number(app, copy);
    const Entrant *before = self == NOBODY ? NULL : tournament_entrant(copy_tournament(copy), self);
    set_wanted(app, copy, before ? (int)before->times_entered + 1 : 1);
    return TRUE;
}

gboolean tournaments_leave(Tournaments *app, GError **error)
{
    const Tournament *entered = tournaments_entered(app);
    if (!entered)
        return fail(error, _("You are not playing in a tournament."));
    set_wanted(app, copies_find(app, &entered->id), -1);
    return TRUE;
}

/* It may come before the log does. */
void entrant_receive_invite(App *app, Copy *copy, const Player *player, const json_t *message)
{
    copy->invited = app->old->self.bot != 0;
    copy->inviter = player->key;
}

static void answer_invitation(App *app, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    if (!copy->invited || copy_length(copy) == 0 || gossip_is_behind(copy))
        return;
    copy->invited = FALSE;
    if (key_equal(&copy->inviter, &tournament->organiser))
        tournaments_join(app, &tournament->id, NULL);
}

void entrant_notice_pairing(App *app, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    const Bout *bout = tournament_latest_bout(tournament, own_number(app, copy));
    gboolean is_new =
        bout && bout->number >= copy->bouts_seen && tournament->state == TOURNAMENT_RUNNING;
    copy->bouts_seen = tournament->bouts->len;
    if (is_new || !bout || (!bout->final && !entrant_pending_bout(app, copy)))
        copy->reminded_at = 0;
    if (!is_new || copy_is_a_clones(app, copy) ||
        (bout->basis != BASIS_PENDING && bout->basis != BASIS_BYE))
        return;
    copy->starts_at = time_now() + MAX(tournaments_round_countdown(app, &tournament->id), 0);
    g_autofree char *text = words_of_pairing(app, copy, bout);
    if (bout->basis == BASIS_BYE || !entrant_game(app, copy, bout).exists)
        events_emit(app, (Event){EVENT_PAIRED, .tournament = tournament}, "%s", text);
}

/* Our pairing, if its game could be agreed now or after the countdown. */
static const Bout *unplayed_bout(App *app, const Copy *copy)
{
    const Bout *bout = entrant_pending_bout(app, copy);
    return bout && !copy_tournament(copy)->paused && copy_is_wanted(app, copy) &&
                   roster_find(app, &entrant_opponent(app, copy, bout)->key) &&
                   !entrant_game(app, copy, bout).exists
               ? bout
               : NULL;
}

gboolean tournaments_keep_us(App *app)
{
    const Tournament *entered = tournaments_entered(app);
    if (!entered || entered->state != TOURNAMENT_RUNNING)
        return FALSE;
    const Copy *copy = copies_find(app, &entered->id);
    const Bout *bout = entrant_pending_bout(app, copy);
    if (app->old->self.bot && roster_find(app, &entered->organiser))
        return TRUE;
    return bout && !entered->paused && roster_find(app, &entrant_opponent(app, copy, bout)->key) &&
           !entrant_game(app, copy, bout).over;
}

gboolean tournaments_allow_start(App *app, const Pending *pending)
{
    const Copy *copy = copies_find(app, &pending->tournament);
    const Bout *bout = copy && copy->told == copy_length(copy) ? unplayed_bout(app, copy) : NULL;
    return bout && bout->number == pending->bout && time_now() + EARLY_MS >= copy->starts_at &&
           bout_seat_of(bout, own_number(app, copy)) == COLOUR_WHITE &&
           pending_is_with(pending, &entrant_opponent(app, copy, bout)->key) &&
           terms_equal(&pending->challenge.terms, &copy_tournament(copy)->charter.terms);
}

gboolean tournaments_allow_resuming(App *app, const Header *header)
{
    if (!header_is_paired(header))
        return !tournaments_keep_us(app);
    const Copy *copy = copies_find(app, &header->tournament);
    const Bout *bout = copy ? ledger_bout_of(copy_tournament(copy), header) : NULL;
    return !bout || bout == entrant_pending_bout(app, copy);
}

static void start_game(App *app, Copy *copy)
{
    const Bout *bout = entrant_pending_bout(app, copy);
    const Pending *outgoing = app->old->challenges.outgoing;
    if (!bout || bout_seat_of(bout, own_number(app, copy)) != COLOUR_BLACK ||
        time_now() < MAX(copy->starts_at, copy->challenged_at + CHALLENGE_AGAIN_MS) ||
        !games_check_idle(app, NULL) ||
        (outgoing && !hash_is_zero(&outgoing->tournament) &&
         time_now() - copy->challenged_at < REPORT_EVERY_MS) ||
        !unplayed_bout(app, copy))
        return;
    copy->challenged_at = time_now();
    challenges_send_paired(app, roster_find(app, &entrant_opponent(app, copy, bout)->key),
                           copy_tournament(copy), bout->number);
}

static void tell_organiser(App *app, const Copy *copy, const char *type, json_t *fields)
{
    json_t *message = copy_message(copy, type);
    json_object_update_new(message, fields);
    tournaments_send(app, &copy_tournament(copy)->organiser, message);
}

static void ask_to_enter_or_leave(App *app, const Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    gboolean wanted = copy_is_wanted(app, copy);
    if (wanted == tournament_has_in(tournament, &app->old->self.key))
        return;
    if (!wanted) {
        tell_organiser(app, copy, "tournament-leave", json_object());
        return;
    }
    Hash consent = ledger_consent(tournament, &app->old->self.key, app->old->self.name);
    Signature signature =
        signature_make(&app->old->profile->identity.signer, SIGNED_ENTRANT, &consent);
    tell_organiser(app, copy, "tournament-join",
                   json_pack("{ss so}", "name", app->old->self.name, "signature",
                             json_hex(&signature, SIGNATURE_SIZE)));
}

void entrant_attend(App *app, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    gboolean listed = copy_is_listed(app, copy);
    answer_invitation(app, copy);
    if (!clones_settled(app) || copy_is_a_clones(app, copy))
        return;
    if (copy->told != copy_length(copy) || (!listed && !roster_find(app, &tournament->organiser)))
        return;
    start_game(app, copy);
    if (time_now() - copy->reminded_at < REPORT_EVERY_MS && !app->old->tournaments->games_changed)
        return;
    copy->reminded_at = time_now();
    if (tournament->state != TOURNAMENT_FINISHED)
        ask_to_enter_or_leave(app, copy);
    reports_send(app, copy);
}

/* The clocks wait for each player's first move, so an empty chair would hold up the round. */
void entrant_mind_first_move(App *app)
{
    TournamentsState *all = app->old->tournaments;
    const Session *live = sessions_live(app->old->sessions);
    const Match *match = live ? session_match(live) : NULL;
    const Copy *copy = match ? copies_find(app, &match_header(match)->tournament) : NULL;
    if (!copy || !session_is_my_turn(live) || match_undo_ply(match, session_seat(live)) >= 0)
        return;
    if (!session_is_at(live, &all->first_turn) || copy_tournament(copy)->paused ||
        session_away_for(live) >= 0) {
        all->first_turn = session_moment(live);
        all->first_turn_at = time_now();
    }
    if (time_now() - all->first_turn_at >= NO_SHOW_MS)
        paired_forfeit(app->old->sessions);
}
