/* An entrant who cannot reach the organiser is still there, and says so by way of the others. */
#include "src/app/tournaments/private.h"

enum { HELPERS = 3 };

static json_t *wrap(App *app, const Replica *replica, const json_t *message)
{
    g_autofree char *text = json_write(message, JSON_COMPACT);
    Hash hash = hash_of(text, strlen(text));
    Signature signature = signature_make(&app->old->profile->identity.signer, SIGNED_RELAY, &hash);
    json_t *wrapped = replica_message(replica, "tournament-relay");
    json_object_update_new(
        wrapped, json_pack("{so ss so}", "from", json_hex(&app->old->self.key, KEY_SIZE), "message",
                           text, "signature", json_hex(&signature, SIGNATURE_SIZE)));
    return wrapped;
}

/* We do not know who reaches the organiser, so each time we ask the next few. */
void relay_to_organiser(App *app, Replica *replica, json_t *message)
{
    const Tournament *tournament = replica_tournament(replica);
    if (key_equal(&tournament->organiser, &app->old->self.key) ||
        roster_find(app, &tournament->organiser) || tournament->state != TOURNAMENT_RUNNING) {
        tournaments_send(app, &tournament->organiser, message);
        return;
    }
    g_autoptr(json_t) wrapped = wrap(app, replica, message);
    for (guint tried = 0, asked = 0; tried < tournament->entrants->len && asked < HELPERS;
         tried++) {
        replica->helper = (replica->helper + 1) % tournament->entrants->len;
        const Key *key = &tournament_entrant(tournament, (int)replica->helper)->key;
        if (roster_find(app, key)) {
            mesh_send(app->old->mesh, key, wrapped);
            asked++;
        }
    }
    json_decref(message);
}

static void unwrap(App *app, Replica *replica, const Key *from, const json_t *wrapped)
{
    const char *text = json_get_text(wrapped, "message");
    Signature signature;
    if (!text || !json_get_hex(wrapped, "signature", &signature, SIGNATURE_SIZE))
        return;
    Hash hash = hash_of(text, strlen(text)), id;
    g_autoptr(json_t) message = signature_holds(&signature, from, SIGNED_RELAY, &hash)
                                    ? json_read_object(text, strlen(text), NULL)
                                    : NULL;
    if (!json_get_hex(message, "id", &id, HASH_SIZE) ||
        !hash_equal(&id, &replica_tournament(replica)->id))
        return;
    if (json_text_is(message, "type", "tournament-report"))
        organiser_take_report(app, replica, from, message);
    else if (json_text_is(message, "type", "tournament-game"))
        tournaments_take_game(app, replica, from, message);
}

/* It is built anew, so that nothing but a small, known message goes on in our name. */
static void pass_on(App *app, const Replica *replica, const json_t *wrapped)
{
    static const char *const fields[] = {"from", "message", "signature"};
    g_autoptr(json_t) message = replica_message(replica, "tournament-relay");
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (!json_get_text(wrapped, fields[i]))
            return;
        json_object_set(message, fields[i], json_object_get(wrapped, fields[i]));
    }
    mesh_send(app->old->mesh, &replica_tournament(replica)->organiser, message);
}

void relay_receive(App *app, Replica *replica, const Player *player, const json_t *message)
{
    const Tournament *tournament = replica_tournament(replica);
    Key from;
    if (!json_get_hex(message, "from", &from, KEY_SIZE) ||
        tournament_find(tournament, &from) == NOBODY ||
        tournament_find(tournament, &player->key) == NOBODY)
        return;
    if (replica_is_ours(app, replica)) {
        if (!roster_find(app, &from) && !key_equal(&from, &app->old->self.key))
            unwrap(app, replica, &from, message);
    } else if (key_equal(&from, &player->key) &&
               bucket_take(&((Member *)player)->fetches, 1, time_now())) {
        pass_on(app, replica, message);
    }
}
