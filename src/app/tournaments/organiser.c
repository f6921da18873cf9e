/* Running a tournament: when we may sign, players' requests, and the director's decisions. */
#include "src/app/tournaments/private.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

enum {
    LISTEN_MS = 5000, /* after a restart, for longer replicas */
    FETCH_MS = 30000, /* and to fetch one */
    SAVE_CLOCK_MS = 10000,
    BRIEF_HOLD_MS = 10000, /* which is not worth a word */
};

gboolean organiser_append(App *app, Replica *replica, LedgerEntry entry, GError **error)
{
    entry.run = replica_run(app, replica);
    if (!ledger_append(replica->ledger, &entry, &app->old->profile->identity.signer, time_unix(),
                       error))
        return FALSE;
    replica->changed_at = time_now();
    replica_publish(app, replica);
    tournaments_attend_soon(app);
    return TRUE;
}

static gboolean has_heard_all(App *app, const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Entrant *entrant = tournament_entrant(tournament, player);
        if (entrant->status == ENTRANT_IN && !key_equal(&entrant->key, &app->old->self.key) &&
            !g_hash_table_contains(replica->heads, &entrant->key))
            return FALSE;
    }
    return TRUE;
}

/* Our store may have lost the end of the log, and to sign another end would split the room. */
static void settle(App *app, Replica *replica)
{
    if (app->old->players->len == 0 || !replica->company_since)
        replica->company_since = time_now();
    Milliseconds waited = time_now() - replica->company_since;
    gboolean heard = waited >= LISTEN_MS ||
                     (g_hash_table_size(replica->heads) > 0 && has_heard_all(app, replica));
    replica->settled |= waited >= FETCH_MS || (heard && !gossip_is_behind(replica));
}

static gboolean is_finished(const Replica *replica)
{
    return replica_tournament(replica)->state == TOURNAMENT_FINISHED;
}

static gboolean may_sign(App *app, const Replica *replica)
{
    return replica_is_ours(app, replica) && clones_settled(app) &&
           (is_finished(replica) ? !gossip_is_behind(replica) : replica->settled);
}

/* With nobody here, there is no other replica to wait for. */
gboolean organiser_check_settled(App *app, const Replica *replica, GError **error)
{
    if (!clones_check_settled(app, error))
        return FALSE;
    return may_sign(app, replica) ||
           (app->old->players->len == 0 && time_now() - replica->loaded_at >= LISTEN_MS) ||
           fail(error, _("The latest results are being fetched. Try again in a moment."));
}

Director *organiser_director(Replica *replica)
{
    if (!replica->director) {
        replica->director = g_new(Director, 1);
        director_init(replica->director, replica_tournament(replica), replica->run, time_now());
    }
    return replica->director;
}

static gboolean is_elsewhere(App *app, const Key *key)
{
    return mesh_machine(app->old->mesh, key) != MACHINE_HERE;
}

static void check_routes(App *app, const Tournament *tournament, Roll *roll)
{
    for (int player = 0; player < (int)tournament->entrants->len; player++)
        roll->players[player].unplugged =
            mesh_route(app->old->mesh, &tournament_entrant(tournament, player)->key) == ROUTE_DOWN;
}

const char *tournaments_hold(Tournaments *app)
{
    static const char *const texts[] = {
        [HOLD_OFFLINE] = N_("You are offline, so nobody forfeits until the players are back in "
                            "reach."),
        [HOLD_ALONE] = N_("No player on another computer is in reach, so nobody forfeits until "
                          "they are back."),
        [HOLD_LOST_MOST] = N_("Most players went out of reach at once, so nobody forfeits until "
                              "they are back."),
    };
    const Tournament *tournament = tournaments_organised(app);
    const Director *director = tournament ? replicas_find(app, &tournament->id)->director : NULL;
    if (!director || tournament->state != TOURNAMENT_RUNNING || tournament->paused)
        return NULL;
    const Roll *roll = &director->roll;
    return roll->hold != HOLD_NONE && roll->looked_at - roll->held_since >= BRIEF_HOLD_MS
               ? _(texts[roll->hold])
               : NULL;
}

static void tell_hold(App *app, Replica *replica)
{
    const char *text = tournaments_hold(app);
    if (replica->told_hold == (text != NULL))
        return;
    replica->told_hold = text != NULL;
    if (text)
        events_emit(app, (Event){EVENT_WARNING, .tournament = replica_tournament(replica)}, "%s",
                    text);
    else if (replica->director->roll.hold == HOLD_NONE)
        events_tell(app, EVENT_NOTICE, _("The players are back in reach."));
    events_changed(app);
}

static void tell_troubles(App *app, Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    Trouble troubles[MAX_ENTRANTS] = {TROUBLE_NONE};
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        int black = paired->pair.players[COLOUR_BLACK];
        const Witness *witness = director_witness(replica->director, paired);
        troubles[black] = witness ? witness_trouble(witness, time_now()) : TROUBLE_NONE;
        if (troubles[black] != TROUBLE_NONE && troubles[black] != replica->told_troubles[black]) {
            g_autofree char *text = tournaments_game_trouble(app, i);
            events_emit(app, (Event){EVENT_WARNING, .tournament = tournament}, "%s", text);
        }
    }
    if (memcmp(troubles, replica->told_troubles, sizeof troubles) != 0)
        events_changed(app);
    memcpy(replica->told_troubles, troubles, sizeof troubles);
}

void organiser_attend(App *app, Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (replica_is_ours(app, replica))
        settle(app, replica);
    if (!may_sign(app, replica) || !replica_is_listed(app, replica))
        return;
    rulings_follow_names(app, replica);
    if (is_finished(replica))
        return;

    Director *director = organiser_director(replica);
    check_routes(app, tournament, &director->roll);
    LedgerEntry entry;
    while (director_decide(director, replica->ledger, time_now(), &entry) &&
           organiser_append(app, replica, entry, NULL))
        ;
    replica->unsaved |=
        tournament->options.minutes && director->run - replica->saved_run >= SAVE_CLOCK_MS;
    if (tournament == tournaments_organised(app)) {
        tell_hold(app, replica);
        tell_troubles(app, replica);
    }
}

void organiser_unlinked(App *app, Replica *replica, const Key *key)
{
    int player = tournament_find(replica_tournament(replica), key);
    if (replica->director && player != NOBODY)
        roll_lose(&replica->director->roll, player, time_now());
}

void organiser_receive_join(App *app, Replica *replica, const Player *player, const json_t *message)
{
    const char *name = json_get_text(message, "name");
    LedgerEntry entry = {LEDGER_ENTER, .key = player->key, .bot = player->bot,
                         .elsewhere = is_elsewhere(app, &player->key)};
    if (!may_sign(app, replica) || !name || !text_is_name(name) ||
        !json_get_hex(message, "signature", &entry.consent, SIGNATURE_SIZE))
        return;
    g_strlcpy(entry.name, name, sizeof entry.name);
    organiser_append(app, replica, entry, NULL); /* a request is repeated, so it may be stale */
}

gboolean organiser_take_out(App *app, Replica *replica, const Key *key, EntrantStatus status,
                            GError **error)
{
    const Tournament *tournament = replica_tournament(replica);
    if (!tournament_has_in(tournament, key))
        return fail(error, _("That player is not in the tournament."));
    LedgerEntry entry = {LEDGER_LEAVE, .player = tournament_find(tournament, key),
                         .status = status};
    return organiser_append(app, replica, entry, error);
}

void organiser_receive_leave(App *app, Replica *replica, const Player *player,
                             const json_t *message)
{
    if (may_sign(app, replica))
        organiser_take_out(app, replica, &player->key, ENTRANT_WITHDREW, NULL);
}

/* So that the player's program can have the opponent charged for the time. */
static void bear_witness(App *app, const Replica *replica, int player)
{
    const PairedGame *paired = tournament_pending_game(replica_tournament(replica), player);
    const Witness *witness = paired ? director_witness(replica->director, paired) : NULL;
    const Roll *roll = &replica->director->roll;
    Milliseconds missing =
        witness ? witness_absence(witness, roll, colour_other(paired_game_seat_of(paired, player)))
                : 0;
    if (missing == 0 || time_now() - roll->looked_at > ROLL_GAP_MS)
        return;
    json_t *message = replica_message(replica, "tournament-witness");
    json_object_update_new(
        message, json_pack("{si sI}", "game", paired->number, "missing", (json_int_t)missing));
    tournaments_send(app, &tournament_entrant(replica_tournament(replica), player)->key, message);
}

void organiser_take_report(App *app, Replica *replica, const Key *sender, const json_t *message)
{
    int player = tournament_find(replica_tournament(replica), sender);
    gint64 game_number = json_get_number(message, "game", MAX_TOURNAMENT_GAMES);
    int state = text_find_word(reported_state_words, G_N_ELEMENTS(reported_state_words),
                               json_get_text(message, "doing"));
    if (!may_sign(app, replica) || is_finished(replica) || player == NOBODY || state < 0)
        return;
    PlayerReport report = {game_number < 0 ? NO_GAME : (guint)game_number, (ReportedState)state,
                           json_get_flag(message, "reaches"), json_get_flag(message, "claims")};
    director_hear(organiser_director(replica), replica_tournament(replica), player, report,
                  is_elsewhere(app, sender), time_now());
    if (report.state == REPORTED_PLAYING && !report.reaches)
        bear_witness(app, replica, player);
}

void organiser_receive_report(App *app, Replica *replica, const Player *player,
                              const json_t *message)
{
    organiser_take_report(app, replica, &player->key, message);
}

void organiser_take_record(App *app, Replica *replica, const Match *match, GBytes *proof,
                           const Key *sender)
{
    const Header *header = match_header(match);
    if (may_sign(app, replica) &&
        director_accepts(organiser_director(replica),
                         ledger_game_of(replica_tournament(replica), header), match,
                         header_seat_of(header, sender)))
        organiser_append(app, replica, (LedgerEntry){LEDGER_RECORD, .proof = proof}, NULL);
}
