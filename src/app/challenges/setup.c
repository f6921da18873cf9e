/* From an accepted challenge to a header that both have signed. While this lasts we are busy. */
#include "src/app/challenges/challenges-private.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

gboolean setup_check_release(Challenges *self, const Player *player, GError **error)
{
    return network_games_can_play_with(games_over_network(self->games), &player->key) ||
           fail(error,
                _("%s has an older release of Parlour, and has to upgrade to play with you."),
                player->label);
}

gboolean setup_turn_away_older(Challenges *self, const Player *player, const Hash *commit)
{
    g_autoptr(GError) error = NULL;
    if (setup_check_release(self, player, &error))
        return FALSE;
    /* Its own words for that refusal do not say whose release is at fault. */
    g_autoptr(Pending) pending = pending_new(self, player, &(Terms){0}, commit);
    pending_answer(pending, "decline", "unsupported");
    network_games_ask_to_upgrade(games_over_network(self->games), &player->key);
    events_tell(self->events, EVENT_NOTICE, _("A challenge was declined. %s"), error->message);
    return TRUE;
}

static void give_up(Challenges *self, const char *cause)
{
    Pending *setup = g_steal_pointer(&self->setup);
    events_tell(self->events, EVENT_ERROR, _("The game with %s could not start. %s"),
                setup->challenge.label, cause);
    pending_free(setup);
}

static gboolean on_expired(gpointer data)
{
    Pending *setup = data;
    setup->timer = 0;
    give_up(setup->owner, _("Their program did not answer."));
    return G_SOURCE_REMOVE;
}

static void begin(Challenges *self, Pending *pending)
{
    challenges_withdraw(self);
    self->setup = pending;
    pending->accepted = TRUE;
    games_set_agreeing(self->games, pending->challenge.label, &pending->match);
    pending_expire_in(pending, SETUP_MS, on_expired);
    events_changed(self->events);
}

void setup_accept(Challenges *self, Pending *pending)
{
    begin(self, pending);
    pending->nonce = hash_random();
    network_send(self->network, &pending->challenge.key,
                 json_pack("{ss so so}", "type", "accept", "commit",
                           json_hex(&pending->commit, HASH_SIZE), "nonce",
                           json_hex(&pending->nonce, HASH_SIZE)));
}

static void seat_player(Header *header, Colour seat, const Player *player)
{
    header->keys[seat] = player->key;
    header->vouchers[seat] = player->voucher;
    g_strlcpy(header->names[seat], player->name, NAME_CAPACITY);
}

void setup_receive_accept(gpointer data, const Key *key, const json_t *message)
{
    Challenges *self = data;
    const Player *player = roster_player(self->roster, key);
    Header header = {.date = time_unix()};
    if (!pending_is_meant(self->outgoing, &player->key, message) ||
        !json_get_hex(message, "nonce", &header.acceptor_nonce, HASH_SIZE))
        return; /* if we withdrew, they will hear of it */

    Pending *setup = g_steal_pointer(&self->outgoing);
    begin(self, setup);
    header.terms = setup->challenge.terms;
    header.tournament = setup->tournament;
    header.game_number = setup->game_number;
    header.challenger_nonce = setup->nonce;
    header.challenger = header_toss(&header);
    seat_player(&header, header.challenger, roster_self(self->roster));
    seat_player(&header, colour_other(header.challenger), player);

    g_autoptr(GBytes) bytes = header_encode(&header);
    setup->match = hash_of_bytes(bytes);
    Signature signature =
        signature_make(settings_signer(self->settings), SIGNED_HEADER, &setup->match);
    network_send(self->network, &player->key,
                 json_pack("{ss so so so}", "type", "propose", "commit",
                           json_hex(&setup->commit, HASH_SIZE), "header", json_hex_bytes(bytes),
                           "signature", json_hex(&signature, SIGNATURE_SIZE)));
}

/* The host's name may have changed meanwhile. */
static gboolean has_host_of(const Header *header, const Player *player)
{
    const Voucher *voucher = &header->vouchers[header_seat_of(header, &player->key)];
    return key_equal(&voucher->host, &player->voucher.host);
}

static gboolean check_header(Challenges *self, const Pending *setup, const Header *header,
                             GError **error)
{
    Hash commit = hash_of(&header->challenger_nonce, HASH_SIZE);
    if (!key_equal(&header->keys[header->challenger], &setup->challenge.key) ||
        !key_equal(&header->keys[colour_other(header->challenger)],
                   &roster_self(self->roster)->key))
        return fail(error, _("The game’s header does not have the agreed players and colours."));
    if (!has_host_of(header, roster_self(self->roster)) ||
        !has_host_of(header, roster_player(self->roster, &setup->challenge.key)))
        return fail(error, _("The game’s header does not say rightly who is whose guest."));
    if (!terms_equal(&header->terms, &setup->challenge.terms) || header->set_up ||
        header->first_rules || !hash_equal(&header->tournament, &setup->tournament) ||
        header->game_number != setup->game_number)
        return fail(error, _("The game’s header does not have the agreed terms."));
    if (!hash_equal(&commit, &setup->commit) || !hash_equal(&header->acceptor_nonce, &setup->nonce))
        return fail(error, _("The game’s header does not have the nonces that were committed to."));
    return TRUE;
}

static Match *countersign(Challenges *self, const json_t *message, GError **error)
{
    g_autoptr(GBytes) bytes = json_to_bytes(json_object_get(message, "header"));
    Signature theirs, signatures[2];
    Header header;
    if (!bytes || !json_get_hex(message, "signature", &theirs, SIGNATURE_SIZE))
        return fail_null(error, _("The game’s header or its signatures are missing."));
    if (!header_decode(bytes, &header, error) || !check_header(self, self->setup, &header, error))
        return NULL;

    Hash id = hash_of_bytes(bytes);
    signatures[header.challenger] = theirs;
    signatures[colour_other(header.challenger)] =
        signature_make(settings_signer(self->settings), SIGNED_HEADER, &id);
    return match_new(bytes, signatures, error);
}

void setup_receive_propose(gpointer data, const Key *key, const json_t *message)
{
    Challenges *self = data;
    const Pending *setup = self->setup;
    if (!pending_is_meant(setup, key, message) || !hash_is_zero(&setup->match))
        return;

    g_autoptr(GError) error = NULL;
    Match *match = countersign(self, message, &error);
    if (match) {
        network_games_begin(games_over_network(self->games), match);
    } else {
        pending_answer(setup, "decline", "unsupported");
        give_up(self, error->message);
    }
}
