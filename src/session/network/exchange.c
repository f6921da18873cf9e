/* Finds the game that a message is about, and gives the message to its party or its spectators. */
#include "src/common/error.h"
#include "src/session/announce.h"
#include "src/session/network/game-private.h"
#include "src/session/wire.h"

#include <glib/gi18n.h>

static void deliver(NetworkGame *game, const PartyMessage *message)
{
    g_autoptr(GError) error = NULL;
    network_game_observe(game);
    if (!party_receive(&game->party, message, time_now(), &error))
        announce_refusal(game->session, colour_other(game->party.seat), error);
    else if (message->kind == MESSAGE_ENTRY)
        mesh_charge(game->games->mesh, &game->opponent, -ENTRY_REFUND);
    network_game_publish(game);
}

static void deliver_sync(NetworkGame *game, const PartyMessage *message, gboolean deleted)
{
    /* Untranslated: for the debug log. */
    static const char *const stances[] = {"will not play now", "is ready", "is playing"};
    session_log(game->session, "the opponent %s, and holds %u and %u entries",
                stances[message->sync.stance], message->sync.heads.entries[COLOUR_BLACK],
                message->sync.heads.entries[COLOUR_WHITE]);
    if (message->sync.stance == STANCE_NO && game->party.link.said == STANCE_READY &&
        !party_is_over(&game->party) && match_holds_all(game->match, &message->sync.heads))
        sessions_tell(game->games->sessions, EVENT_NOTICE,
                      deleted ? _("%s has deleted your unfinished game, so it cannot go on.")
                              : _("%s is busy, so your unfinished game stays adjourned."),
                      session_opponent_name(game->session));
    deliver(game, message);
}

void network_games_receive_sync(gpointer data, const Key *key, const json_t *json)
{
    NetworkGames *games = data;
    PartyMessage message = {MESSAGE_SYNC};
    if (!network_games_can_play_with(games, key) || !wire_get_sync(json, &message.sync))
        return;
    NetworkGame *game = restore_for_sync(games, key, json);
    if (game && !(session_is_final(game->session) && json_get_flag(json, "final")))
        deliver_sync(game, &message, json_get_flag(json, "deleted"));
    sessions_tidy(games->sessions);
}

static NetworkGame *game_named(const NetworkGames *games, const json_t *json)
{
    Hash id;
    return json_get_hex(json, "match", &id, HASH_SIZE)
               ? network_game_of(sessions_find(games->sessions, &id))
               : NULL;
}

/* Only the opponent has a say in a game. */
static gboolean deliver_from(NetworkGame *game, const Key *key, const PartyMessage *message)
{
    if (!game || !key_equal(&game->opponent, key))
        return FALSE;
    deliver(game, message);
    sessions_tidy(game->games->sessions);
    return TRUE;
}

void network_games_receive_ask(gpointer games, const Key *key, const json_t *json)
{
    PartyMessage message = {MESSAGE_ASK};
    if (wire_get_ask(json, &message.ask))
        deliver_from(game_named(games, json), key, &message);
}

void network_games_receive_account(gpointer games, const Key *key, const json_t *json)
{
    PartyMessage message = {MESSAGE_ACCOUNT};
    if (wire_get_account(json, &message.account))
        deliver_from(game_named(games, json), key, &message);
}

void network_games_receive_entry(gpointer data, const Key *key, const json_t *json)
{
    NetworkGames *games = data;
    g_autoptr(GError) error = NULL;
    PartyMessage message = {MESSAGE_ENTRY};
    if (wire_to_entry(json_object_get(json, "entry"), &message.entry, &error)) {
        const Session *session = sessions_find(games->sessions, &message.entry.match);
        if ((session && session_is_local(session)) ||
            deliver_from(network_game_of(session), key, &message))
            return;
        error_set(&error, PARLOUR_ERROR_FAILED, _("The entry belongs to another game."));
    }
    const NetworkGame *live = network_game_of(sessions_live(games->sessions));
    if (live && key_equal(&live->opponent, key))
        announce_refusal(live->session, colour_other(live->party.seat), error);
}

void network_games_receive_watch(gpointer data, const Key *key, const json_t *json)
{
    NetworkGames *games = data;
    Hash id;
    Heads heads = {0};
    if (!json_get_hex(json, "match", &id, HASH_SIZE) ||
        (json_object_get(json, "heads") && !wire_get_heads(json, &heads)))
        return;

    NetworkGame *game = game_named(games, json);
    if (game && session_state(game->session) != SESSION_ADJOURNED &&
        !match_header(game->match)->terms.private_game) {
        session_log(game->session, "shown to %.8s", key_hex(key).text);
        spectators_add(game->spectators, key, &heads);
    } else {
        g_autoptr(json_t) refusal = wire_about("unwatch", &id);
        mesh_send(games->mesh, key, refusal);
    }
}

void network_games_receive_unwatch(gpointer games, const Key *key, const json_t *json)
{
    NetworkGame *game = game_named(games, json);
    if (game)
        spectators_remove(game->spectators, key);
}
