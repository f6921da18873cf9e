#include "src/app/tournaments/organiser.h"

#include "src/app/tournaments/gossip.h"
#include "src/app/tournaments/publish.h"
#include "src/app/tournaments/relay.h"
#include "src/app/tournaments/reports.h"
#include "src/app/tournaments/words.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

enum {
    LISTEN_MS = 5000, /* after a restart, for longer replicas */
    FETCH_MS = 30000, /* and to fetch one */
    SAVE_CLOCK_MS = 10000,
    BRIEF_HOLD_MS = 10000, /* which is not worth a word */
};

gboolean organiser_append(Replica *replica, LedgerEntry entry, GError **error)
{
    entry.run = replica_run(replica);
    if (!ledger_append(replica->ledger, &entry, settings_signer(replica->services->settings),
                       time_unix(), error))
        return FALSE;
    tournament_debug("%.8s: signed entry %u: %s", hash_hex(&replica_tournament(replica)->id).text,
                     replica_length(replica) - 1, ledger_entry_kind_word(entry.kind));
    replica->changed_at = time_now();
    replica_publish(replica);
    services_attend_soon(replica->services);
    return TRUE;
}

static gboolean has_heard_all(const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Entrant *entrant = tournament_entrant(tournament, player);
        if (entrant->status == ENTRANT_IN && !key_equal(&entrant->key, &replica->self->key) &&
            !g_hash_table_contains(replica->heads, &entrant->key))
            return FALSE;
    }
    return TRUE;
}

/* Our store may have lost the end of the log, and to sign another end would split the room. */
static void settle(Replica *replica)
{
    if (roster_players(replica->services->roster)->len == 0 || !replica->company_since)
        replica->company_since = time_now();
    Milliseconds waited = time_now() - replica->company_since;
    gboolean heard =
        waited >= LISTEN_MS || (g_hash_table_size(replica->heads) > 0 && has_heard_all(replica));
    replica->settled |= waited >= FETCH_MS || (heard && !gossip_is_behind(replica));
}

static gboolean is_finished(const Replica *replica)
{
    return replica_tournament(replica)->state == TOURNAMENT_FINISHED;
}

static gboolean may_sign(const Replica *replica)
{
    return replica_is_ours(replica) && network_key_is_settled(replica->services->network) &&
           (is_finished(replica) ? !gossip_is_behind(replica) : replica->settled);
}

/* With nobody here, there is no other replica to wait for. */
gboolean organiser_check_settled(const Replica *replica, GError **error)
{
    if (!network_check_key_settled(replica->services->network, error))
        return FALSE;
    return may_sign(replica) ||
           (roster_players(replica->services->roster)->len == 0 &&
            time_now() - replica->loaded_at >= LISTEN_MS) ||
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

/* A guest's browser is another machine, even if their program runs on ours. */
static gboolean is_elsewhere(const Replica *replica, const Key *key, const json_t *message)
{
    return json_get_text(message, "browser") ||
           mesh_machine(replica_mesh(replica), key) != MACHINE_HERE;
}

static void check_routes(const Replica *replica, Roll *roll)
{
    const Tournament *tournament = replica_tournament(replica);
    for (int player = 0; player < (int)tournament->entrants->len; player++)
        roll->players[player].unplugged =
            mesh_route(replica_mesh(replica), &tournament_entrant(tournament, player)->key) ==
            ROUTE_DOWN;
}

Hold organiser_hold(const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (!replica->director || tournament->state != TOURNAMENT_RUNNING || tournament->paused)
        return HOLD_NONE;
    const Roll *roll = &replica->director->roll;
    return roll->looked_at - roll->held_since >= BRIEF_HOLD_MS ? roll->hold : HOLD_NONE;
}

Trouble organiser_trouble(const Replica *replica, const PairedGame *paired)
{
    const Witness *witness = replica->director ? director_witness(replica->director, paired) : NULL;
    return witness ? witness_trouble(witness, time_now()) : TROUBLE_NONE;
}

static void tell_hold(Replica *replica)
{
    const char *text = words_of_hold(organiser_hold(replica));
    if (replica->told_hold == (text != NULL))
        return;
    replica->told_hold = text != NULL;
    tournament_debug("%.8s: forfeits %s", hash_hex(&replica_tournament(replica)->id).text,
                     text ? "are held" : "go on");
    if (text)
        events_emit(replica->services->events,
                    (Event){EVENT_WARNING, .tournament = replica_tournament(replica)}, "%s", text);
    else if (replica->director->roll.hold == HOLD_NONE)
        events_tell(replica->services->events, EVENT_NOTICE, _("The players are back in reach."));
    events_changed(replica->services->events);
}

static void tell_troubles(Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    Trouble troubles[MAX_ENTRANTS] = {TROUBLE_NONE};
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        int black = paired->pair.players[COLOUR_BLACK];
        troubles[black] = organiser_trouble(replica, paired);
        if (troubles[black] != TROUBLE_NONE && troubles[black] != replica->told_troubles[black]) {
            tournament_debug("%.8s: game %u has trouble %d", hash_hex(&tournament->id).text, i,
                             troubles[black]);
            g_autofree char *text = words_of_trouble(tournament, paired, troubles[black]);
            events_emit(replica->services->events, (Event){EVENT_WARNING, .tournament = tournament},
                        "%s", text);
        }
    }
    if (memcmp(troubles, replica->told_troubles, sizeof troubles) != 0)
        events_changed(replica->services->events);
    memcpy(replica->told_troubles, troubles, sizeof troubles);
}

static gboolean append_name(Replica *replica, int player, const char *name, gboolean fixed,
                            GError **error)
{
    LedgerEntry entry = {LEDGER_NAME, .player = player, .fixed = fixed};
    g_strlcpy(entry.name, name, sizeof entry.name);
    return organiser_append(replica, entry, error);
}

/* NULL while they are not here. */
static const char *own_name_of(const Replica *replica, const Key *key)
{
    const Player *player =
        key_equal(key, &replica->self->key) ? replica->self : replica_player(replica, key);
    return player ? player->name : NULL;
}

static void follow_names(Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (!g_str_equal(tournament->organiser_name, replica->self->name))
        append_name(replica, NOBODY, replica->self->name, FALSE, NULL);
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Entrant *entrant = tournament_entrant(tournament, player);
        const char *name = own_name_of(replica, &entrant->key);
        if (name && !entrant->name_is_fixed && entrant->renames < MAX_RENAMES / 2 &&
            !g_str_equal(name, entrant->name))
            append_name(replica, player, name, FALSE, NULL);
    }
}

gboolean organiser_name(Replica *replica, int player, const char *name, GError **error)
{
    if (name)
        return append_name(replica, player, name, TRUE, error);
    const Entrant *entrant = tournament_entrant(replica_tournament(replica), player);
    const char *own = own_name_of(replica, &entrant->key);
    return append_name(replica, player, own ? own : entrant->name, FALSE, error);
}

void organiser_attend(Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (replica_is_ours(replica))
        settle(replica);
    if (!may_sign(replica) || !replica_is_listed(replica))
        return;
    follow_names(replica);
    if (is_finished(replica))
        return;

    Director *director = organiser_director(replica);
    check_routes(replica, &director->roll);
    LedgerEntry entry;
    while (director_decide(director, replica->ledger, time_now(), &entry) &&
           organiser_append(replica, entry, NULL))
        ;
    replica->unsaved |=
        tournament->options.minutes && director->run - replica->saved_run >= SAVE_CLOCK_MS;
    if (!is_finished(replica)) {
        tell_hold(replica);
        tell_troubles(replica);
    }
}

void organiser_unlinked(Replica *replica, const Key *key)
{
    int player = tournament_find(replica_tournament(replica), key);
    if (replica->director && player != NOBODY)
        roll_lose(&replica->director->roll, player, time_now());
}

void organiser_receive_join(Replica *replica, const Player *player, const json_t *message)
{
    const char *name = json_get_text(message, "name");
    LedgerEntry entry = {LEDGER_ENTER, .key = player->key, .bot = player->bot,
                         .elsewhere = is_elsewhere(replica, &player->key, message)};
    if (!may_sign(replica) || !name || !text_is_name(name) ||
        !json_get_hex(message, "signature", &entry.consent, SIGNATURE_SIZE))
        return;
    g_strlcpy(entry.name, name, sizeof entry.name);
    organiser_append(replica, entry, NULL); /* a request is repeated, so it may be stale */
}

gboolean organiser_take_out(Replica *replica, const Key *key, EntrantStatus status, GError **error)
{
    const Tournament *tournament = replica_tournament(replica);
    if (!tournament_has_in(tournament, key))
        return fail(error, _("That player is not in the tournament."));
    LedgerEntry entry = {LEDGER_LEAVE, .player = tournament_find(tournament, key),
                         .status = status};
    return organiser_append(replica, entry, error);
}

void organiser_receive_leave(Replica *replica, const Player *player, const json_t *message)
{
    if (may_sign(replica))
        organiser_take_out(replica, &player->key, ENTRANT_WITHDREW, NULL);
}

/* So that the player's program can have the opponent charged for the time. `at` is its own
 * time of the report, by which it places an answer that is slow to arrive. */
static void bear_witness(Replica *replica, int player, Milliseconds at)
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
    json_object_update_new(message, json_pack("{si sI sI}", "game", paired->number, "missing",
                                              (json_int_t)missing, "at", (json_int_t)at));
    relay_to_player(replica, &tournament_entrant(replica_tournament(replica), player)->key,
                    message);
}

void organiser_take_report(Replica *replica, const Key *sender, const json_t *message)
{
    int player = tournament_find(replica_tournament(replica), sender);
    gint64 game_number = json_get_number(message, "game", MAX_TOURNAMENT_GAMES);
    int state = text_find_word(reported_state_words, G_N_ELEMENTS(reported_state_words),
                               json_get_text(message, "doing"));
    if (!may_sign(replica) || is_finished(replica) || player == NOBODY || state < 0)
        return;
    PlayerReport report = {game_number < 0 ? NO_GAME : (guint)game_number, (ReportedState)state,
                           json_get_flag(message, "reaches"), json_get_flag(message, "claims"),
                           json_text_is(message, "browser", "silent")};
    director_hear(organiser_director(replica), replica_tournament(replica), player, report,
                  is_elsewhere(replica, sender, message), time_now());
    if (report.state == REPORTED_PLAYING && !report.reaches)
        bear_witness(replica, player, json_get_number(message, "at", GAME_TIME_LIMIT));
}

void organiser_receive_report(Replica *replica, const Player *player, const json_t *message)
{
    mesh_keep_quick(network_mesh(replica->services->network), &player->key);
    organiser_take_report(replica, &player->key, message);
}

void organiser_take_record(Replica *replica, const Match *match, GBytes *proof, const Key *sender)
{
    const Header *header = match_header(match);
    if (may_sign(replica) && director_accepts(organiser_director(replica),
                                              ledger_game_of(replica_tournament(replica), header),
                                              match, header_seat_of(header, sender)))
        organiser_append(replica, (LedgerEntry){LEDGER_RECORD, .proof = proof}, NULL);
}
