#include "src/app/challenges/challenges-private.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

const Challenge *challenges_outgoing(Challenges *self)
{
    const Pending *outgoing = self->outgoing;
    return outgoing && hash_is_zero(&outgoing->tournament) ? &outgoing->challenge : NULL;
}

const GPtrArray *challenges_incoming(Challenges *self)
{
    return self->incoming;
}

const GPtrArray *challenges_missed(Challenges *self)
{
    return self->missed;
}

void challenges_dismiss_missed(Challenges *self, const Key *key)
{
    g_ptr_array_remove(self->missed, pending_find(self->missed, key));
}

static gboolean on_outgoing_expired(gpointer data)
{
    g_autoptr(Pending) outgoing = data;
    Challenges *self = outgoing->owner;
    outgoing->timer = 0;
    self->outgoing = NULL;
    pending_answer(outgoing, "cancel", "expired");
    pending_tell_reason(self, roster_player(self->roster, &outgoing->challenge.key), "expired");
    return G_SOURCE_REMOVE;
}

/* Returns the message that makes it. */
static json_t *open_challenge(Challenges *self, const Player *player, const Terms *terms)
{
    challenges_withdraw(self);
    challenges_decline(self, &player->key, NULL);
    challenges_dismiss_missed(self, &player->key);

    Hash nonce = hash_random();
    Hash commit = hash_of(&nonce, HASH_SIZE);
    Pending *outgoing = self->outgoing = pending_new(self, player, terms, &commit);
    outgoing->nonce = nonce;
    outgoing->asked = terms_text(terms);
    pending_expire_in(outgoing, CHALLENGE_MS, on_outgoing_expired);
    events_changed(self->events);

    return json_pack("{ss so ss}", "type", "challenge", "commit", json_hex(&commit, HASH_SIZE),
                     "terms", outgoing->asked);
}

gboolean challenges_send(Challenges *self, const Player *player, const Terms *terms,
                         const char *flag, GError **error)
{
    if (!setup_check_release(self, player, error) || !network_may_send(self->network, 1, error))
        return FALSE;
    json_t *message = open_challenge(self, player, terms);
    self->outgoing->challenge.rematch = g_strcmp0(flag, "rematch") == 0;
    if (flag)
        json_object_set_new(message, flag, json_true());
    network_send(self->network, &player->key, message);
    return TRUE;
}

void challenges_send_paired(Challenges *self, const Key *key, const Terms *terms,
                            const Hash *tournament, guint game_number)
{
    json_t *message = open_challenge(self, roster_player(self->roster, key), terms);
    self->outgoing->tournament = *tournament;
    self->outgoing->game_number = game_number;
    json_object_update_new(
        message,
        json_pack("{so si}", "tournament", json_hex(tournament, HASH_SIZE), "game", game_number));
    network_send(self->network, key, message);
}

gboolean challenges_paired_out(Challenges *self, const Hash *tournament, guint game_number)
{
    return self->outgoing && hash_equal(&self->outgoing->tournament, tournament) &&
           self->outgoing->game_number == game_number;
}

/* Asking for the game that they have just asked for is as good as a yes. */
static gboolean is_a_yes(Challenges *self, const Key *key, const char *typed)
{
    const Pending *theirs = pending_find(self->incoming, key);
    return theirs && pending_satisfies(theirs, typed);
}

gboolean challenges_may_offer(Challenges *self, const Key *key, const char *typed, GError **error)
{
    Terms terms;
    const Player *player = roster_require(self->roster, key, error);
    if (!player || (*typed && !terms_parse(typed, &terms, error)) ||
        !games_check_free(self->games, error))
        return FALSE;
    if (is_a_yes(self, key, typed))
        return TRUE;
    /* The last opponent's status may not have caught up with the end of our game. */
    if (player->status == STATUS_PLAYING && !pending_rematch_terms(self, key, &terms))
        return pending_refuse(player, "busy", error);
    if (player->status == STATUS_DND)
        return pending_refuse(player, "dnd", error);
    return setup_check_release(self, player, error);
}

gboolean challenges_offer(Challenges *self, const Key *key, const char *typed, GError **error)
{
    Terms terms;
    if (!challenges_may_offer(self, key, typed, error) || !terms_parse(typed, &terms, error))
        return FALSE;
    if (is_a_yes(self, key, typed))
        return challenges_accept(self, key, error);
    if (!challenges_send(self, roster_player(self->roster, key), &terms, NULL, error))
        return FALSE;
    g_free(self->outgoing->asked);
    self->outgoing->asked = g_strdup(typed);
    return TRUE;
}

gboolean challenges_may_accept(Challenges *self, const Key *key, GError **error)
{
    if (!pending_find(self->incoming, key))
        return fail(error, _("There is no challenge to accept; it may have been withdrawn."));
    return games_check_free(self->games, error);
}

gboolean challenges_accept(Challenges *self, const Key *key, GError **error)
{
    if (!challenges_may_accept(self, key, error))
        return FALSE;
    setup_accept(self, pending_take(self->incoming, key));
    return TRUE;
}

gboolean challenges_may_decline(Challenges *self, const Key *key, GError **error)
{
    return pending_find(self->incoming, key) || fail(error, _("There is no challenge to decline."));
}

gboolean challenges_decline(Challenges *self, const Key *key, GError **error)
{
    if (!challenges_may_decline(self, key, error))
        return FALSE;
    g_autoptr(Pending) incoming = pending_take(self->incoming, key);
    pending_answer(incoming, "decline", "declined");
    return TRUE;
}

gboolean challenges_open_table(Challenges *self, const Terms *terms, GError **error)
{
    if (!games_check_free(self->games, error) || !network_may_send(self->network, 1, error))
        return FALSE;
    self->table = *terms;
    roster_set_table(self->roster, terms);
    return TRUE;
}

void challenges_close_table(Challenges *self)
{
    self->table = (Terms){0};
    roster_set_table(self->roster, NULL);
}

gboolean challenges_may_join_table(Challenges *self, const Key *key, GError **error)
{
    const Player *player = roster_require(self->roster, key, error);
    if (!player || !games_check_free(self->games, error))
        return FALSE;
    if (player->status != STATUS_WAITING)
        return pending_refuse(player, "taken", error);
    if (!player->table.game)
        return fail(error, _("That table is for a game that this release of Parlour cannot play."));
    return setup_check_release(self, player, error);
}

gboolean challenges_join_table(Challenges *self, const Key *key, GError **error)
{
    if (!challenges_may_join_table(self, key, error))
        return FALSE;
    const Player *player = roster_player(self->roster, key);
    Terms terms = terms_mirror(&player->table);
    return challenges_send(self, player, &terms, "table", error);
}

gboolean challenges_may_cancel(Challenges *self, GError **error)
{
    return self->outgoing || self->table.game ||
           fail(error, _("You have no challenge or table to cancel."));
}

gboolean challenges_cancel(Challenges *self, GError **error)
{
    if (!challenges_may_cancel(self, error))
        return FALSE;
    if (self->outgoing)
        challenges_withdraw(self);
    else
        challenges_close_table(self);
    return TRUE;
}
