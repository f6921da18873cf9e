/* An entrant who cannot reach the organiser is still there, and says so by way of the others. */
#include "src/app/tournaments/private.h"

enum { HELPERS = 3 };

static json_t *wrap(App *app, const Copy *copy, const json_t *message)
{
    g_autofree char *text = json_write(message, JSON_COMPACT);
    Hash hash = hash_of(text, strlen(text));
    Signature signature = signature_make(&app->old->profile->identity.signer, SIGNED_RELAY, &hash);
    json_t *wrapped = copy_message(copy, "tournament-relay");
    json_object_update_new(
        wrapped, json_pack("{so ss so}", "from", json_hex(&app->old->self.key, KEY_SIZE), "message",
                           text, "signature", json_hex(&signature, SIGNATURE_SIZE)));
    return wrapped;
}

/* We do not know who reaches the organiser, so each time we ask the next few. */
void relay_to_organiser(App *app, Copy *copy, json_t *message)
{
    const Tournament *tournament = copy_tournament(copy);
    if (key_equal(&tournament->organiser, &app->old->self.key) ||
        roster_find(app, &tournament->organiser) || tournament->state != TOURNAMENT_RUNNING) {
        tournaments_send(app, &tournament->organiser, message);
        return;
    }
    g_autoptr(json_t) wrapped = wrap(app, copy, message);
    for (guint tried = 0, asked = 0; tried < tournament->entrants->len && asked < HELPERS;
         tried++) {
        copy->helper = (copy->helper + 1) % tournament->entrants->len;
        const Key *key = &tournament_entrant(tournament, (int)copy->helper)->key;
        if (roster_find(app, key)) {
            mesh_send(app->old->mesh, key, wrapped);
            asked++;
        }
    }
    json_decref(message);
}

static void unwrap(App *app, Copy *copy, const Key *from, const json_t *wrapped)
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
        !hash_equal(&id, &copy_tournament(copy)->id))
        return;
    if (json_text_is(message, "type", "tournament-report"))
        organiser_take_report(app, copy, from, message);
    else if (json_text_is(message, "type", "tournament-game"))
        tournaments_take_game(app, copy, from, message);
}

/* It is built anew, so that nothing but a small, known message goes on in our name. */
static void pass_on(App *app, const Copy *copy, const json_t *wrapped)
{
    static const char *const fields[] = {"from", "message", "signature"};
    g_autoptr(json_t) message = copy_message(copy, "tournament-relay");
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (!json_get_text(wrapped, fields[i]))
            return;
        json_object_set(message, fields[i], json_object_get(wrapped, fields[i]));
    }
    mesh_send(app->old->mesh, &copy_tournament(copy)->organiser, message);
}

void relay_receive(App *app, Copy *copy, const Player *player, const json_t *message)
{
    const Tournament *tournament = copy_tournament(copy);
    Key from;
    if (!json_get_hex(message, "from", &from, KEY_SIZE) ||
        tournament_find(tournament, &from) == NOBODY ||
        tournament_find(tournament, &player->key) == NOBODY)
        return;
    if (copy_is_ours(app, copy)) {
        if (!roster_find(app, &from) && !key_equal(&from, &app->old->self.key))
            unwrap(app, copy, &from, message);
    } else if (key_equal(&from, &player->key) &&
               bucket_take(&((Member *)player)->fetches, 1, time_now())) {
        pass_on(app, copy, message);
    }
}
