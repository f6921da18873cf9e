#include "src/app/tournaments/relay.h"

enum { HELPERS = 3 };

static json_t *wrap(const Replica *replica, const Key *to, json_t *message)
{
    json_object_set_new(message, "to", json_hex(to, KEY_SIZE));
    g_autofree char *text = json_write(message, JSON_COMPACT);
    Hash hash = hash_of(text, strlen(text));
    Signature signature =
        signature_make(settings_signer(replica->services->settings), SIGNED_RELAY, &hash);
    json_t *wrapped = replica_message(replica, "tournament-relay");
    json_object_update_new(wrapped, json_pack("{so so ss so}", "from",
                                              json_hex(&replica->self->key, KEY_SIZE), "to",
                                              json_hex(to, KEY_SIZE), "message", text, "signature",
                                              json_hex(&signature, SIGNATURE_SIZE)));
    return wrapped;
}

/* We do not know who reaches them, so each time we ask the next few. */
void relay_to_player(Replica *replica, const Key *to, json_t *message)
{
    const Tournament *tournament = replica_tournament(replica);
    if (key_equal(to, &replica->self->key) || replica_player(replica, to) ||
        tournament->state != TOURNAMENT_RUNNING) {
        services_send(replica->services, to, message);
        return;
    }
    g_autoptr(json_t) wrapped = wrap(replica, to, message);
    for (guint tried = 0, asked = 0; tried < tournament->entrants->len && asked < HELPERS;
         tried++) {
        replica->helper = (replica->helper + 1) % tournament->entrants->len;
        const Key *key = &tournament_entrant(tournament, (int)replica->helper)->key;
        if (replica_player(replica, key)) {
            mesh_send(replica_mesh(replica), key, wrapped);
            asked++;
        }
    }
    json_decref(message);
}

void relay_to_organiser(Replica *replica, json_t *message)
{
    relay_to_player(replica, &replica_tournament(replica)->organiser, message);
}

static json_t *unwrap(const Replica *replica, const Key *from, const json_t *wrapped)
{
    const char *text = json_get_text(wrapped, "message");
    Signature signature;
    if (!text || !json_get_hex(wrapped, "signature", &signature, SIGNATURE_SIZE))
        return NULL;
    Hash hash = hash_of(text, strlen(text)), id;
    Key to;
    g_autoptr(json_t) message = signature_holds(&signature, from, SIGNED_RELAY, &hash)
                                    ? json_read_object(text, strlen(text), NULL)
                                    : NULL;
    if (!json_get_hex(message, "id", &id, HASH_SIZE) ||
        !hash_equal(&id, &replica_tournament(replica)->id) ||
        !json_get_hex(message, "to", &to, KEY_SIZE) || !key_equal(&to, &replica->self->key))
        return NULL;
    return g_steal_pointer(&message);
}

/* It is built anew, so that nothing but a small, known message goes on in our name. */
static void pass_on(const Replica *replica, const Key *to, const json_t *wrapped)
{
    static const char *const fields[] = {"from", "to", "message", "signature"};
    g_autoptr(json_t) message = replica_message(replica, "tournament-relay");
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (!json_get_text(wrapped, fields[i]))
            return;
        json_object_set(message, fields[i], json_object_get(wrapped, fields[i]));
    }
    mesh_send(replica_mesh(replica), to, message);
}

json_t *relay_receive(Replica *replica, const Player *player, const json_t *message, Key *from)
{
    const Key *organiser = &replica_tournament(replica)->organiser;
    Key to;
    if (!json_get_hex(message, "from", from, KEY_SIZE) ||
        !json_get_hex(message, "to", &to, KEY_SIZE) ||
        key_equal(from, organiser) == key_equal(&to, organiser) ||
        !replica_has_part_for(replica, from) || !replica_has_part_for(replica, &to) ||
        !replica_has_part_for(replica, &player->key))
        return NULL;
    if (key_equal(&to, &replica->self->key))
        return !replica_player(replica, from) && !key_equal(from, &replica->self->key)
                   ? unwrap(replica, from, message)
                   : NULL;
    if (key_equal(from, &player->key) && services_may_trouble(replica->services, from))
        pass_on(replica, &to, message);
    return NULL;
}
