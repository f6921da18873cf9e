#include "src/common/error.h"
#include "src/common/text.h"
#include "src/lobby/lobby-private.h"

#include <glib/gi18n.h>

void challenges_init(Lobby *lobby)
{
    lobby->challenges.incoming = g_ptr_array_new_with_free_func((GDestroyNotify)pending_free);
    lobby->challenges.missed = g_ptr_array_new_with_free_func((GDestroyNotify)pending_free);
}

void challenges_stop(Lobby *lobby)
{
    Challenges *all = &lobby->challenges;
    g_clear_pointer(&all->outgoing, pending_free);
    g_clear_pointer(&all->setup, pending_free);
    g_ptr_array_set_size(all->incoming, 0);
    g_clear_handle_id(&all->rematch_timer, g_source_remove);
}

void challenges_clear(Lobby *lobby)
{
    g_ptr_array_unref(lobby->challenges.incoming);
    g_ptr_array_unref(lobby->challenges.missed);
}

const Challenge *lobby_outgoing(Lobby *lobby)
{
    const Pending *outgoing = lobby->challenges.outgoing;
    return outgoing && hash_is_zero(&outgoing->tournament) ? &outgoing->challenge : NULL;
}

const GPtrArray *lobby_incoming(Lobby *lobby)
{
    return lobby->challenges.incoming;
}

const GPtrArray *lobby_missed(Lobby *lobby)
{
    return lobby->challenges.missed;
}

void lobby_dismiss_missed(Lobby *lobby, const Key *key)
{
    g_ptr_array_remove(lobby->challenges.missed, pending_find(lobby->challenges.missed, key));
}

void challenges_withdraw(Lobby *lobby)
{
    g_autoptr(Pending) outgoing = g_steal_pointer(&lobby->challenges.outgoing);
    if (outgoing)
        pending_answer(outgoing, "cancel", NULL);
}

void challenges_refuse_all(Lobby *lobby, const char *reason)
{
    GPtrArray *incoming = lobby->challenges.incoming;
    for (guint i = 0; i < incoming->len; i++)
        pending_answer(incoming->pdata[i], "decline", reason);
    g_ptr_array_set_size(incoming, 0);
    lobby->challenges.table_is_open = FALSE;
}

void challenges_forget(Lobby *lobby, const Player *player)
{
    Challenges *all = &lobby->challenges;
    g_autoptr(Pending) incoming = pending_take(all->incoming, &player->key);
    g_autoptr(Pending) outgoing =
        pending_is_with(all->outgoing, &player->key) ? g_steal_pointer(&all->outgoing) : NULL;
    g_autoptr(Pending) setup =
        pending_is_with(all->setup, &player->key) ? g_steal_pointer(&all->setup) : NULL;
    if (incoming || outgoing || setup)
        pending_tell_reason(lobby, player, "left");
}

static gboolean on_outgoing_expired(gpointer data)
{
    g_autoptr(Pending) outgoing = data;
    Lobby *lobby = outgoing->lobby;
    outgoing->timer = 0;
    lobby->challenges.outgoing = NULL;
    pending_answer(outgoing, "cancel", "expired");
    pending_tell_reason(lobby, roster_find(lobby, &outgoing->challenge.key), "expired");
    return G_SOURCE_REMOVE;
}

static void miss(Lobby *lobby, const Key *key)
{
    GPtrArray *missed = lobby->challenges.missed;
    Pending *pending = pending_take(lobby->challenges.incoming, key);
    g_clear_handle_id(&pending->timer, g_source_remove);
    if (missed->len == MAX_MISSED_CHALLENGES)
        g_ptr_array_remove_index(missed, 0);
    g_ptr_array_add(missed, pending);
    pending_tell_reason(lobby, roster_find(lobby, key), "missed");
}

static gboolean on_incoming_expired(gpointer data)
{
    Pending *incoming = data;
    incoming->timer = 0;
    pending_answer(incoming, "decline", "expired");
    miss(incoming->lobby, &incoming->challenge.key);
    return G_SOURCE_REMOVE;
}

/* Returns the message that makes it. */
static json_t *open_challenge(Lobby *lobby, const Player *player, const Terms *terms)
{
    challenges_withdraw(lobby);
    lobby_decline(lobby, &player->key, NULL);
    lobby_dismiss_missed(lobby, &player->key);

    Hash nonce = hash_random();
    Hash commit = hash_of(&nonce, HASH_SIZE);
    Pending *outgoing = lobby->challenges.outgoing = pending_new(lobby, player, terms, &commit);
    outgoing->nonce = nonce;
    outgoing->asked = terms_text(terms);
    pending_expire_in(outgoing, CHALLENGE_MS, on_outgoing_expired);
    lobby_changed(lobby);

    return json_pack("{ss so ss}", "type", "challenge", "commit", json_hex(&commit, HASH_SIZE),
                     "terms", outgoing->asked);
}

gboolean challenges_send(Lobby *lobby, const Player *player, const Terms *terms, const char *flag,
                         GError **error)
{
    if (!setup_check_release(lobby, player, error) || !lobby_may_send(lobby, 1, error))
        return FALSE;
    json_t *message = open_challenge(lobby, player, terms);
    lobby->challenges.outgoing->challenge.rematch = g_strcmp0(flag, "rematch") == 0;
    if (flag)
        json_object_set_new(message, flag, json_true());
    lobby_send(lobby, &player->key, message);
    return TRUE;
}

void challenges_send_paired(Lobby *lobby, const Player *player, const Tournament *tournament,
                            guint bout)
{
    json_t *message = open_challenge(lobby, player, &tournament->charter.terms);
    lobby->challenges.outgoing->tournament = tournament->id;
    lobby->challenges.outgoing->bout = bout;
    json_object_update_new(message, json_pack("{so si}", "tournament",
                                              json_hex(&tournament->id, HASH_SIZE), "game", bout));
    lobby_send(lobby, &player->key, message);
}

/* Whether their challenge is for the game in `asked`, with every option that is given there. */
static gboolean satisfies(const Pending *theirs, const char *asked)
{
    Terms offered = terms_mirror(&theirs->challenge.terms), wanted;
    if (!terms_parse(asked, &wanted, NULL) || wanted.game != offered.game)
        return FALSE;
    g_autofree char *clean = text_clean(asked);
    g_auto(GStrv) words = g_strsplit(clean, " ", -1);
    wanted = offered;
    for (char **option = words + 1; *option; option++)
        terms_set_option(&wanted, *option, NULL);
    return terms_equal(&wanted, &offered);
}

gboolean lobby_challenge(Lobby *lobby, const Key *key, const Terms *terms, GError **error)
{
    g_autofree char *every_option = terms_text(terms);
    return lobby_challenge_typed(lobby, key, every_option, error);
}

gboolean lobby_challenge_typed(Lobby *lobby, const Key *key, const char *typed, GError **error)
{
    Terms terms;
    const Player *player = roster_require(lobby, key, error);
    if (!player || !terms_parse(typed, &terms, error) || !games_check_free(lobby, error))
        return FALSE;

    /* Asking for the game that they have just asked for is as good as a yes. */
    const Pending *theirs = pending_find(lobby->challenges.incoming, key);
    if (theirs && satisfies(theirs, typed))
        return lobby_accept(lobby, key, error);

    /* The last opponent's status may not have caught up with the end of our game. */
    Terms last;
    if (player->status == STATUS_PLAYING && !rematch_terms(lobby, key, &last))
        return pending_refuse(player, "busy", error);
    if (player->status == STATUS_DND)
        return pending_refuse(player, "dnd", error);
    if (!challenges_send(lobby, player, &terms, NULL, error))
        return FALSE;
    g_free(lobby->challenges.outgoing->asked);
    lobby->challenges.outgoing->asked = g_strdup(typed);
    return TRUE;
}

gboolean lobby_accept(Lobby *lobby, const Key *key, GError **error)
{
    if (!pending_find(lobby->challenges.incoming, key))
        return fail(error, _("There is no challenge to accept; it may have been withdrawn."));
    if (!games_check_free(lobby, error))
        return FALSE;
    setup_accept(lobby, pending_take(lobby->challenges.incoming, key));
    return TRUE;
}

gboolean lobby_decline(Lobby *lobby, const Key *key, GError **error)
{
    g_autoptr(Pending) incoming = pending_take(lobby->challenges.incoming, key);
    if (!incoming)
        return fail(error, _("There is no challenge to decline."));
    pending_answer(incoming, "decline", "declined");
    return TRUE;
}

gboolean lobby_open_table(Lobby *lobby, const Terms *terms, GError **error)
{
    if (!games_check_free(lobby, error) || !lobby_may_send(lobby, 1, error))
        return FALSE;
    lobby->self.table = *terms;
    lobby->challenges.table_is_open = TRUE;
    roster_update_self(lobby);
    return TRUE;
}

void lobby_close_table(Lobby *lobby)
{
    lobby->challenges.table_is_open = FALSE;
    roster_update_self(lobby);
}

gboolean lobby_join_table(Lobby *lobby, const Key *key, GError **error)
{
    const Player *player = roster_require(lobby, key, error);
    if (!player || !games_check_free(lobby, error))
        return FALSE;
    if (player->status != STATUS_WAITING)
        return pending_refuse(player, "taken", error);
    if (!player->table.game)
        return fail(error, _("That table is for a game that this release of Parlour cannot play."));
    Terms terms = terms_mirror(&player->table);
    return challenges_send(lobby, player, &terms, "table", error);
}

gboolean lobby_cancel(Lobby *lobby, GError **error)
{
    if (lobby->challenges.outgoing)
        challenges_withdraw(lobby);
    else if (lobby->challenges.table_is_open)
        lobby_close_table(lobby);
    else
        return fail(error, _("You have no challenge or table to cancel."));
    return TRUE;
}

void challenges_game_started(Lobby *lobby)
{
    challenges_withdraw(lobby);
    challenges_refuse_all(lobby, "busy");
    challenges_stop(lobby);
}

/* NULL if we could play it. */
static const char *reason_to_refuse(Lobby *lobby, const Pending *pending, gboolean table,
                                    gboolean invited)
{
    Terms ours = terms_mirror(&pending->challenge.terms);
    gboolean is_free = games_check_free(lobby, NULL);
    if (table)
        return is_free && lobby->challenges.table_is_open && terms_equal(&ours, &lobby->self.table)
                   ? NULL
                   : "taken";
    if (!is_free)
        return "busy";
    return lobby->do_not_disturb && !invited ? "dnd" : NULL;
}

static void put_to_user(Lobby *lobby, const Player *player, Pending *pending)
{
    static const char *const colours[] = {
        [CHOICE_BLACK] = N_("%s challenges you to %s. You would play White."),
        [CHOICE_WHITE] = N_("%s challenges you to %s. You would play Black."),
        [CHOICE_RANDOM] = N_("%s challenges you to %s, with a toss for colours."),
    };
    const Terms *terms = &pending->challenge.terms;
    g_autofree char *description = terms_describe(terms);
    pending_expire_in(pending, CHALLENGE_MS, on_incoming_expired);
    g_ptr_array_add(lobby->challenges.incoming, pending);
    lobby_dismiss_missed(lobby, &player->key);
    if (pending->challenge.rematch)
        lobby_emit(lobby, (Event){EVENT_OFFER, .player = player, .word = "rematch"},
                   _("%s offers a rematch."), player->label);
    else
        lobby_emit(lobby, (Event){EVENT_CHALLENGE, .player = player, .terms = terms},
                   _(colours[terms->colour]), player->label, description);
}

/* Takes `pending`. */
static void answer_paired(Lobby *lobby, Pending *pending, const json_t *message)
{
    pending->bout = (guint)json_get_number(message, "game", MAX_BOUTS);
    if (json_get_hex(message, "tournament", &pending->tournament, HASH_SIZE) &&
        games_check_idle(lobby, NULL) && tournaments_allow_start(lobby, pending)) {
        setup_accept(lobby, pending);
    } else {
        pending_answer(pending, "decline", "busy");
        pending_free(pending);
    }
}

void challenges_receive(Lobby *lobby, const Player *player, const json_t *message)
{
    Challenges *all = &lobby->challenges;
    const char *text = json_get_text(message, "terms");
    Hash commit;
    if (!text || !json_get_hex(message, "commit", &commit, HASH_SIZE) ||
        setup_turn_away_older(lobby, player, &commit))
        return;
    g_ptr_array_remove(all->incoming, pending_find(all->incoming, &player->key));

    Terms terms = {0}, ours;
    gboolean understood = terms_parse(text, &terms, NULL);
    g_autoptr(Pending) pending = pending_new(lobby, player, &terms, &commit);
    if (json_object_get(message, "tournament")) {
        answer_paired(lobby, g_steal_pointer(&pending), message);
        return;
    }
    gboolean crossed = lobby_outgoing(lobby) && pending_is_with(all->outgoing, &player->key);
    if (crossed && key_compare(&lobby->self.key, &player->key) < 0)
        return; /* they will answer ours */

    if (json_get_flag(message, "rematch") && rematch_terms(lobby, &player->key, &ours)) {
        ours = terms_mirror(&ours);
        pending->challenge.rematch = terms_equal(&ours, &terms);
    }
    gboolean table = json_get_flag(message, "table");
    gboolean invited = crossed || pending->challenge.rematch;
    const char *refusal =
        understood ? reason_to_refuse(lobby, pending, table, invited) : "unsupported";
    if (refusal) {
        pending_answer(pending, "decline", refusal);
        if (crossed) {
            challenges_withdraw(lobby);
            pending_tell_reason(lobby, player, NULL);
        }
    } else if ((crossed && satisfies(pending, all->outgoing->asked)) || table || lobby->self.bot ||
               (pending->challenge.rematch && all->keep_playing)) {
        if (crossed)
            g_clear_pointer(&all->outgoing, pending_free);
        setup_accept(lobby, g_steal_pointer(&pending));
    } else {
        if (crossed) {
            challenges_withdraw(lobby);
            pending_tell_reason(lobby, player, "crossed");
        }
        put_to_user(lobby, player, g_steal_pointer(&pending));
    }
}

void challenges_receive_cancel(Lobby *lobby, const Player *player, const json_t *message)
{
    Challenges *all = &lobby->challenges;
    Pending *incoming = pending_find(all->incoming, &player->key);
    if (pending_is_meant(all->setup, player, message)) {
        g_clear_pointer(&all->setup, pending_free);
        pending_tell_reason(lobby, player, "cancelled");
    } else if (!pending_is_meant(incoming, player, message)) {
        return;
    } else if (json_text_is(message, "reason", "expired")) {
        miss(lobby, &player->key);
    } else {
        g_ptr_array_remove(all->incoming, incoming);
        pending_tell_reason(lobby, player, "cancelled");
    }
}

void challenges_receive_decline(Lobby *lobby, const Player *player, const json_t *message)
{
    Challenges *all = &lobby->challenges;
    Pending **ours = pending_is_meant(all->setup, player, message) ? &all->setup : &all->outgoing;
    if (pending_is_meant(*ours, player, message)) {
        gboolean paired = !hash_is_zero(&(*ours)->tournament);
        g_clear_pointer(ours, pending_free);
        if (!paired)
            pending_tell_reason(lobby, player, json_get_text(message, "reason"));
    }
}
