/* The tournaments' rows in the registry of messages. */
#include "src/app/tournaments/gossip.h"
#include "src/app/tournaments/organiser.h"
#include "src/app/tournaments/relay.h"
#include "src/app/tournaments/reports.h"
#include "src/app/tournaments/tournaments-private.h"
#include "src/match/proof.h"

enum { PROOF_TOKENS = 3 };

static const Player *sender_of(const Tournaments *tournaments, const Key *from)
{
    const Player *self = roster_self(tournaments->services.roster);
    return key_equal(from, &self->key) ? self : roster_player(tournaments->services.roster, from);
}

/* The one that a message is about, or NULL. */
static Replica *subject_of(Tournaments *tournaments, const json_t *message)
{
    Hash id;
    if (!json_get_hex(message, "id", &id, HASH_SIZE))
        return NULL;
    services_attend_soon(&tournaments->services);
    return replicas_find(&tournaments->replicas, &id);
}

static void pass_to(Receiver *receive, Tournaments *tournaments, const Key *from,
                    const json_t *message)
{
    Replica *replica = subject_of(tournaments, message);
    if (replica)
        receive(replica, sender_of(tournaments, from), message);
}

static void on_head(gpointer data, const Key *from, const json_t *message)
{
    Tournaments *tournaments = data;
    Hash id;
    if (json_get_hex(message, "id", &id, HASH_SIZE) &&
        !replicas_recall(&tournaments->replicas, &id))
        replicas_admit(&tournaments->replicas, &id, from);
    pass_to(gossip_receive_head, tournaments, from, message);
}

static void on_get(gpointer tournaments, const Key *from, const json_t *message)
{
    pass_to(gossip_receive_get, tournaments, from, message);
}

static void on_log(gpointer tournaments, const Key *from, const json_t *message)
{
    pass_to(gossip_receive_log, tournaments, from, message);
}

static void on_join(gpointer tournaments, const Key *from, const json_t *message)
{
    pass_to(organiser_receive_join, tournaments, from, message);
}

static void on_leave(gpointer tournaments, const Key *from, const json_t *message)
{
    pass_to(organiser_receive_leave, tournaments, from, message);
}

static void on_report(gpointer tournaments, const Key *from, const json_t *message)
{
    pass_to(organiser_receive_report, tournaments, from, message);
}

static void on_witness(gpointer tournaments, const Key *from, const json_t *message)
{
    pass_to(reports_receive_witness, tournaments, from, message);
}

static void on_invite(gpointer tournaments, const Key *from, const json_t *message)
{
    pass_to(entrant_receive_invite, tournaments, from, message);
}

static gboolean is_followed(const Tournaments *tournaments, const Replica *replica)
{
    return boards_are_following(tournaments->boards, &replica_tournament(replica)->id);
}

/* A game so far, for the wall; or a whole one, for the organiser. */
static void take_game(Tournaments *tournaments, Replica *replica, const Key *sender,
                      const json_t *message)
{
    g_autoptr(GBytes) proof = json_from_base64(json_object_get(message, "proof"));
    g_autoptr(Match) match = proof ? proof_read(proof, NULL) : NULL;
    const PairedGame *paired =
        match ? ledger_game_of(replica_tournament(replica), match_header(match)) : NULL;
    if (!paired || header_seat_of(match_header(match), sender) == COLOUR_NONE)
        return;
    organiser_take_record(replica, match, proof, sender);
    if (is_followed(tournaments, replica))
        boards_take(tournaments->boards, paired, g_steal_pointer(&match));
}

static void on_game(gpointer tournaments, const Key *from, const json_t *message)
{
    Replica *replica = subject_of(tournaments, message);
    if (replica && (is_followed(tournaments, replica) || replica_is_ours(replica)) &&
        tournament_find(replica_tournament(replica), from) != NOBODY)
        take_game(tournaments, replica, from, message);
}

static void on_relay(gpointer tournaments, const Key *from, const json_t *message)
{
    Replica *replica = subject_of(tournaments, message);
    Key author;
    g_autoptr(json_t) inner =
        replica ? relay_receive(replica, sender_of(tournaments, from), message, &author) : NULL;
    if (!inner)
        return;
    if (key_equal(&author, &replica_tournament(replica)->organiser)) {
        if (json_text_is(inner, "type", "tournament-witness"))
            reports_take_witness(replica, inner);
    } else if (json_text_is(inner, "type", "tournament-report"))
        organiser_take_report(replica, &author, inner);
    else if (json_text_is(inner, "type", "tournament-game"))
        take_game(tournaments, replica, &author, inner);
}

static void on_wall(gpointer data, const Key *from, const json_t *message)
{
    Tournaments *tournaments = data;
    const Replica *replica = subject_of(tournaments, message);
    if (replica)
        boards_set_viewer(tournaments->boards, from,
                          json_get_flag(message, "on") ? &replica_tournament(replica)->id : NULL);
}

static const MessageType types[] = {
    {"tournament", on_head, 0, MESSAGE_EVEN_LATE},
    {"tournament-get", on_get, FETCH_TOKENS, MESSAGE_EVEN_LATE},
    {"tournament-log", on_log, 0, MESSAGE_EVEN_LATE},
    {"tournament-join", on_join, 0, MESSAGE_EVEN_LATE},
    {"tournament-leave", on_leave, 0, MESSAGE_EVEN_LATE},
    {"tournament-report", on_report, 0, MESSAGE_EVEN_LATE},
    {"tournament-witness", on_witness, 0, MESSAGE_EVEN_LATE},
    {"tournament-relay", on_relay, 0, MESSAGE_EVEN_LATE},
    {"tournament-invite", on_invite, 0, MESSAGE_EVEN_LATE},
    {"tournament-game", on_game, PROOF_TOKENS, MESSAGE_EVEN_LATE},
    {"tournament-wall", on_wall, 0, MESSAGE_EVEN_LATE},
};

void tournaments_register_messages(Tournaments *tournaments)
{
    network_register(tournaments->services.network, types, G_N_ELEMENTS(types), tournaments);
}

void tournaments_receive_own(gpointer data, const json_t *message)
{
    Tournaments *tournaments = data;
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++)
        if (json_text_is(message, "type", types[i].type))
            types[i].handler(tournaments, &roster_self(tournaments->services.roster)->key, message);
}
