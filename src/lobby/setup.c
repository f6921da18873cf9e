/* From an accepted challenge to a header that both have signed. While this lasts we are busy. */
#include "src/common/error.h"
#include "src/lobby/lobby-private.h"

#include <glib/gi18n.h>

gboolean setup_check_release(Lobby *lobby, const Player *player, GError **error)
{
    return arena_can_play_with(lobby->arena, &player->key) ||
           fail(error,
                _("%s has an older release of Parlour, and has to upgrade to play with you."),
                player->label);
}

gboolean setup_turn_away_older(Lobby *lobby, const Player *player, const Hash *commit)
{
    g_autoptr(GError) error = NULL;
    if (setup_check_release(lobby, player, &error))
        return FALSE;
    /* Its own words for that refusal do not say whose release is at fault. */
    g_autoptr(Pending) pending = pending_new(lobby, player, &(Terms){0}, commit);
    pending_answer(pending, "decline", "unsupported");
    lobby_send(lobby, &player->key,
               json_pack("{ss ss ss}", "type", "chat", "scope", "private", "text",
                         _("My Parlour is newer than yours. Upgrade yours, and we can play.")));
    lobby_tell(lobby, EVENT_NOTICE, _("A challenge was declined. %s"), error->message);
    return TRUE;
}

static void give_up(Lobby *lobby, const char *cause)
{
    Pending *setup = g_steal_pointer(&lobby->challenges.setup);
    lobby_tell(lobby, EVENT_ERROR, _("The game with %s could not start. %s"),
               setup->challenge.label, cause);
    pending_free(setup);
}

static gboolean on_expired(gpointer data)
{
    Pending *setup = data;
    setup->timer = 0;
    give_up(setup->lobby, _("Their program did not answer."));
    return G_SOURCE_REMOVE;
}

static void begin(Lobby *lobby, Pending *pending)
{
    challenges_withdraw(lobby);
    lobby->challenges.setup = pending;
    pending_expire_in(pending, SETUP_MS, on_expired);
    lobby_changed(lobby);
}

void setup_accept(Lobby *lobby, Pending *pending)
{
    begin(lobby, pending);
    pending->nonce = hash_random();
    lobby_send(lobby, &pending->challenge.key,
               json_pack("{ss so so}", "type", "accept", "commit",
                         json_hex(&pending->commit, HASH_SIZE), "nonce",
                         json_hex(&pending->nonce, HASH_SIZE)));
}

static void seat_player(Header *header, Colour seat, const Player *player)
{
    header->keys[seat] = player->key;
    g_strlcpy(header->names[seat], player->name, NAME_CAPACITY);
}

void setup_receive_accept(Lobby *lobby, const Player *player, const json_t *message)
{
    Header header = {.date = time_unix()};
    if (!pending_is_meant(lobby->challenges.outgoing, player, message) ||
        !json_get_hex(message, "nonce", &header.acceptor_nonce, HASH_SIZE))
        return; /* if we withdrew, they will hear of it */

    Pending *setup = g_steal_pointer(&lobby->challenges.outgoing);
    begin(lobby, setup);
    header.terms = setup->challenge.terms;
    header.tournament = setup->tournament;
    header.bout = setup->bout;
    header.challenger_nonce = setup->nonce;
    header.challenger = header_toss(&header);
    seat_player(&header, header.challenger, &lobby->self);
    seat_player(&header, colour_other(header.challenger), player);

    g_autoptr(GBytes) bytes = header_encode(&header);
    setup->match = hash_of_bytes(bytes);
    Signature signature =
        signature_make(&lobby->profile->identity.signer, SIGNED_HEADER, &setup->match);
    lobby_send(lobby, &player->key,
               json_pack("{ss so so so}", "type", "propose", "commit",
                         json_hex(&setup->commit, HASH_SIZE), "header", json_hex_bytes(bytes),
                         "signature", json_hex(&signature, SIGNATURE_SIZE)));
}

static gboolean check_header(const Lobby *lobby, const Pending *setup, const Header *header,
                             GError **error)
{
    Hash commit = hash_of(&header->challenger_nonce, HASH_SIZE);
    if (!key_equal(&header->keys[header->challenger], &setup->challenge.key) ||
        !key_equal(&header->keys[colour_other(header->challenger)], &lobby->self.key))
        return fail(error, _("The game’s header does not have the agreed players and colours."));
    if (!terms_equal(&header->terms, &setup->challenge.terms) || header->set_up ||
        header->first_rules || !hash_equal(&header->tournament, &setup->tournament) ||
        header->bout != setup->bout)
        return fail(error, _("The game’s header does not have the agreed terms."));
    if (!hash_equal(&commit, &setup->commit) || !hash_equal(&header->acceptor_nonce, &setup->nonce))
        return fail(error, _("The game’s header does not have the nonces that were committed to."));
    return TRUE;
}

static Match *countersign(Lobby *lobby, const json_t *message, GError **error)
{
    g_autoptr(GBytes) bytes = json_to_bytes(json_object_get(message, "header"));
    Signature theirs, signatures[2];
    Header header;
    if (!bytes || !json_get_hex(message, "signature", &theirs, SIGNATURE_SIZE))
        return fail_null(error, _("The game’s header or its signatures are missing."));
    if (!header_decode(bytes, &header, error) ||
        !check_header(lobby, lobby->challenges.setup, &header, error))
        return NULL;

    Hash id = hash_of_bytes(bytes);
    signatures[header.challenger] = theirs;
    signatures[colour_other(header.challenger)] =
        signature_make(&lobby->profile->identity.signer, SIGNED_HEADER, &id);
    return match_new(bytes, signatures, error);
}

void setup_receive_propose(Lobby *lobby, const Player *player, const json_t *message)
{
    const Pending *setup = lobby->challenges.setup;
    if (!pending_is_meant(setup, player, message) || !hash_is_zero(&setup->match))
        return;

    g_autoptr(GError) error = NULL;
    Match *match = countersign(lobby, message, &error);
    if (match) {
        arena_begin(lobby->arena, match);
    } else {
        pending_answer(setup, "decline", "unsupported");
        give_up(lobby, error->message);
    }
}
