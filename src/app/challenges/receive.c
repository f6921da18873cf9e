/* What we make of the challenges that come, and of the answers to ours. */
#include "src/app/challenges/challenges-private.h"

#include <glib/gi18n.h>

static void miss(Challenges *self, const Key *key)
{
    GPtrArray *missed = self->missed;
    Pending *pending = pending_take(self->incoming, key);
    g_clear_handle_id(&pending->timer, g_source_remove);
    if (missed->len == MAX_MISSED_CHALLENGES)
        g_ptr_array_remove_index(missed, 0);
    g_ptr_array_add(missed, pending);
    pending_tell_reason(self, roster_player(self->roster, key), "missed");
}

static gboolean on_incoming_expired(gpointer data)
{
    Pending *incoming = data;
    incoming->timer = 0;
    pending_answer(incoming, "decline", "expired");
    miss(incoming->owner, &incoming->challenge.key);
    return G_SOURCE_REMOVE;
}

/* NULL if we could play it. */
static const char *reason_to_refuse(Challenges *self, const Pending *pending, gboolean table,
                                    gboolean invited)
{
    Terms ours = terms_mirror(&pending->challenge.terms);
    gboolean is_free = games_check_free(self->games, NULL);
    if (table)
        return is_free && self->table.game && terms_equal(&ours, &self->table) ? NULL : "taken";
    if (!is_free)
        return "busy";
    return roster_do_not_disturb(self->roster) && !invited ? "dnd" : NULL;
}

static void put_to_user(Challenges *self, const Player *player, Pending *pending)
{
    static const char *const colours[] = {
        [CHOICE_BLACK] = N_("%s challenges you to %s. You would play White."),
        [CHOICE_WHITE] = N_("%s challenges you to %s. You would play Black."),
        [CHOICE_RANDOM] = N_("%s challenges you to %s, with a toss for colours."),
    };
    const Terms *terms = &pending->challenge.terms;
    g_autofree char *description = terms_describe(terms);
    pending_expire_in(pending, CHALLENGE_MS, on_incoming_expired);
    g_ptr_array_add(self->incoming, pending);
    challenges_dismiss_missed(self, &player->key);
    if (pending->challenge.rematch)
        events_emit(self->events, (Event){EVENT_OFFER, .player = player, .word = "rematch"},
                    _("%s offers a rematch."), player->label);
    else
        events_emit(self->events, (Event){EVENT_CHALLENGE, .player = player, .terms = terms},
                    _(colours[terms->colour]), player->label, description);
}

/* Takes `pending`. */
static void answer_paired(Challenges *self, Pending *pending, const json_t *message)
{
    gboolean allowed = FALSE;
    pending->game_number = (guint)json_get_number(message, "game", MAX_TOURNAMENT_GAMES);
    if (json_get_hex(message, "tournament", &pending->tournament, HASH_SIZE) &&
        games_check_idle(self->games, NULL))
        g_signal_emit_by_name(self, "allows-paired",
                              &(PairedChallenge){pending->challenge.key, pending->challenge.terms,
                                                 pending->tournament, pending->game_number},
                              &allowed);
    if (allowed) {
        setup_accept(self, pending);
    } else {
        pending_answer(pending, "decline", "busy");
        pending_free(pending);
    }
}

static void drop_crossed(Challenges *self, const Player *player, gboolean crossed, const char *why)
{
    if (crossed) {
        challenges_withdraw(self);
        pending_tell_reason(self, player, why);
    }
}

void challenges_receive(gpointer data, const Key *key, const json_t *message)
{
    Challenges *self = data;
    const Player *player = roster_player(self->roster, key);
    const char *text = json_get_text(message, "terms");
    Hash commit;
    if (!text || !json_get_hex(message, "commit", &commit, HASH_SIZE) ||
        setup_turn_away_older(self, player, &commit))
        return;
    g_ptr_array_remove(self->incoming, pending_find(self->incoming, &player->key));

    Terms terms = {0}, ours;
    gboolean understood = terms_parse(text, &terms, NULL);
    g_autoptr(Pending) pending = pending_new(self, player, &terms, &commit);
    if (json_object_get(message, "tournament")) {
        answer_paired(self, g_steal_pointer(&pending), message);
        return;
    }
    gboolean crossed = challenges_outgoing(self) && pending_is_with(self->outgoing, &player->key);
    if (crossed && key_compare(&roster_self(self->roster)->key, &player->key) < 0)
        return; /* they will answer ours */

    if (json_get_flag(message, "rematch") && pending_rematch_terms(self, &player->key, &ours)) {
        ours = terms_mirror(&ours);
        pending->challenge.rematch = terms_equal(&ours, &terms);
    }
    gboolean table = json_get_flag(message, "table");
    gboolean invited = crossed || pending->challenge.rematch;
    const char *refusal =
        understood ? reason_to_refuse(self, pending, table, invited) : "unsupported";
    if (refusal) {
        pending_answer(pending, "decline", refusal);
        drop_crossed(self, player, crossed, NULL);
    } else if ((crossed && pending_satisfies(pending, self->outgoing->asked)) || table ||
               roster_self(self->roster)->bot ||
               (pending->challenge.rematch && self->keep_playing)) {
        if (crossed)
            g_clear_pointer(&self->outgoing, pending_free);
        setup_accept(self, g_steal_pointer(&pending));
    } else {
        drop_crossed(self, player, crossed, "crossed");
        put_to_user(self, player, g_steal_pointer(&pending));
    }
}

void challenges_receive_cancel(gpointer data, const Key *key, const json_t *message)
{
    Challenges *self = data;
    const Player *player = roster_player(self->roster, key);
    Pending *incoming = pending_find(self->incoming, &player->key);
    if (pending_is_meant(self->setup, &player->key, message)) {
        g_clear_pointer(&self->setup, pending_free);
        pending_tell_reason(self, player, "cancelled");
    } else if (!pending_is_meant(incoming, &player->key, message)) {
        return;
    } else if (json_text_is(message, "reason", "expired")) {
        miss(self, &player->key);
    } else {
        g_ptr_array_remove(self->incoming, incoming);
        pending_tell_reason(self, player, "cancelled");
    }
}

void challenges_receive_decline(gpointer data, const Key *key, const json_t *message)
{
    Challenges *self = data;
    const Player *player = roster_player(self->roster, key);
    Pending **ours =
        pending_is_meant(self->setup, &player->key, message) ? &self->setup : &self->outgoing;
    if (pending_is_meant(*ours, &player->key, message)) {
        gboolean paired = !hash_is_zero(&(*ours)->tournament);
        g_clear_pointer(ours, pending_free);
        if (!paired)
            pending_tell_reason(self, player, json_get_text(message, "reason"));
    }
}
