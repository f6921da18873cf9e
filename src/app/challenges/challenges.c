#include "src/app/app-private.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

void challenges_init(App *app)
{
    app->old->challenges.incoming = g_ptr_array_new_with_free_func((GDestroyNotify)pending_free);
    app->old->challenges.missed = g_ptr_array_new_with_free_func((GDestroyNotify)pending_free);
}

void challenges_stop(App *app)
{
    ChallengesState *all = &app->old->challenges;
    g_clear_pointer(&all->outgoing, pending_free);
    g_clear_pointer(&all->setup, pending_free);
    g_ptr_array_set_size(all->incoming, 0);
    g_clear_handle_id(&all->rematch_timer, g_source_remove);
}

void challenges_clear(App *app)
{
    g_ptr_array_unref(app->old->challenges.incoming);
    g_ptr_array_unref(app->old->challenges.missed);
}

const Challenge *challenges_outgoing(Challenges *app)
{
    const Pending *outgoing = app->old->challenges.outgoing;
    return outgoing && hash_is_zero(&outgoing->tournament) ? &outgoing->challenge : NULL;
}

const GPtrArray *challenges_incoming(Challenges *app)
{
    return app->old->challenges.incoming;
}

const GPtrArray *challenges_missed(Challenges *app)
{
    return app->old->challenges.missed;
}

void challenges_dismiss_missed(Challenges *app, const Key *key)
{
    g_ptr_array_remove(app->old->challenges.missed, pending_find(app->old->challenges.missed, key));
}

void challenges_withdraw(App *app)
{
    g_autoptr(Pending) outgoing = g_steal_pointer(&app->old->challenges.outgoing);
    if (outgoing)
        pending_answer(outgoing, "cancel", NULL);
}

void challenges_refuse_all(App *app, const char *reason)
{
    GPtrArray *incoming = app->old->challenges.incoming;
    for (guint i = 0; i < incoming->len; i++)
        pending_answer(incoming->pdata[i], "decline", reason);
    g_ptr_array_set_size(incoming, 0);
    app->old->challenges.table_is_open = FALSE;
}

void challenges_forget(App *app, const Player *player)
{
    ChallengesState *all = &app->old->challenges;
    g_autoptr(Pending) incoming = pending_take(all->incoming, &player->key);
    g_autoptr(Pending) outgoing =
        pending_is_with(all->outgoing, &player->key) ? g_steal_pointer(&all->outgoing) : NULL;
    g_autoptr(Pending) setup =
        pending_is_with(all->setup, &player->key) ? g_steal_pointer(&all->setup) : NULL;
    if (incoming || outgoing || setup)
        pending_tell_reason(app, player, "left");
}

static gboolean on_outgoing_expired(gpointer data)
{
    g_autoptr(Pending) outgoing = data;
    App *app = outgoing->app;
    outgoing->timer = 0;
    app->old->challenges.outgoing = NULL;
    pending_answer(outgoing, "cancel", "expired");
    pending_tell_reason(app, roster_find(app, &outgoing->challenge.key), "expired");
    return G_SOURCE_REMOVE;
}

static void miss(App *app, const Key *key)
{
    GPtrArray *missed = app->old->challenges.missed;
    Pending *pending = pending_take(app->old->challenges.incoming, key);
    g_clear_handle_id(&pending->timer, g_source_remove);
    if (missed->len == MAX_MISSED_CHALLENGES)
        g_ptr_array_remove_index(missed, 0);
    g_ptr_array_add(missed, pending);
    pending_tell_reason(app, roster_find(app, key), "missed");
}

static gboolean on_incoming_expired(gpointer data)
{
    Pending *incoming = data;
    incoming->timer = 0;
    pending_answer(incoming, "decline", "expired");
    miss(incoming->app, &incoming->challenge.key);
    return G_SOURCE_REMOVE;
}

/* Returns the message that makes it. */
static json_t *open_challenge(App *app, const Player *player, const Terms *terms)
{
    challenges_withdraw(app);
    challenges_decline(app, &player->key, NULL);
    challenges_dismiss_missed(app, &player->key);

    Hash nonce = hash_random();
    Hash commit = hash_of(&nonce, HASH_SIZE);
    Pending *outgoing = app->old->challenges.outgoing = pending_new(app, player, terms, &commit);
    outgoing->nonce = nonce;
    outgoing->asked = terms_text(terms);
    pending_expire_in(outgoing, CHALLENGE_MS, on_outgoing_expired);
    events_changed(app);

    return json_pack("{ss so ss}", "type", "challenge", "commit", json_hex(&commit, HASH_SIZE),
                     "terms", outgoing->asked);
}

gboolean challenges_send(App *app, const Player *player, const Terms *terms, const char *flag,
                         GError **error)
{
    if (!setup_check_release(app, player, error) || !network_may_send(app, 1, error))
        return FALSE;
    json_t *message = open_challenge(app, player, terms);
    app->old->challenges.outgoing->challenge.rematch = g_strcmp0(flag, "rematch") == 0;
    if (flag)
        json_object_set_new(message, flag, json_true());
    network_send(app, &player->key, message);
    return TRUE;
}

void challenges_send_paired(App *app, const Player *player, const Tournament *tournament,
                            guint game_number)
{
    json_t *message = open_challenge(app, player, &tournament->options.terms);
    app->old->challenges.outgoing->tournament = tournament->id;
    app->old->challenges.outgoing->game_number = game_number;
    json_object_update_new(message,
                           json_pack("{so si}", "tournament", json_hex(&tournament->id, HASH_SIZE),
                                     "game", game_number));
    network_send(app, &player->key, message);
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

gboolean challenges_offer(Challenges *app, const Key *key, const Terms *terms, GError **error)
{
    g_autofree char *every_option = terms_text(terms);
    return challenges_offer_typed(app, key, every_option, error);
}

gboolean challenges_offer_typed(Challenges *app, const Key *key, const char *typed, GError **error)
{
    Terms terms;
    const Player *player = roster_require(app, key, error);
    if (!player || !terms_parse(typed, &terms, error) || !games_check_free(app, error))
        return FALSE;

    /* Asking for the game that they have just asked for is as good as a yes. */
    const Pending *theirs = pending_find(app->old->challenges.incoming, key);
    if (theirs && satisfies(theirs, typed))
        return challenges_accept(app, key, error);

    /* The last opponent's status may not have caught up with the end of our game. */
    Terms last;
    if (player->status == STATUS_PLAYING && !rematch_terms(app, key, &last))
        return pending_refuse(player, "busy", error);
    if (player->status == STATUS_DND)
        return pending_refuse(player, "dnd", error);
    if (!challenges_send(app, player, &terms, NULL, error))
        return FALSE;
    g_free(app->old->challenges.outgoing->asked);
    app->old->challenges.outgoing->asked = g_strdup(typed);
    return TRUE;
}

gboolean challenges_accept(Challenges *app, const Key *key, GError **error)
{
    if (!pending_find(app->old->challenges.incoming, key))
        return fail(error, _("There is no challenge to accept; it may have been withdrawn."));
    if (!games_check_free(app, error))
        return FALSE;
    setup_accept(app, pending_take(app->old->challenges.incoming, key));
    return TRUE;
}

gboolean challenges_decline(Challenges *app, const Key *key, GError **error)
{
    g_autoptr(Pending) incoming = pending_take(app->old->challenges.incoming, key);
    if (!incoming)
        return fail(error, _("There is no challenge to decline."));
    pending_answer(incoming, "decline", "declined");
    return TRUE;
}

gboolean challenges_open_table(Challenges *app, const Terms *terms, GError **error)
{
    if (!games_check_free(app, error) || !network_may_send(app, 1, error))
        return FALSE;
    app->old->self.table = *terms;
    app->old->challenges.table_is_open = TRUE;
    roster_update_self(app);
    return TRUE;
}

void challenges_close_table(Challenges *app)
{
    app->old->challenges.table_is_open = FALSE;
    roster_update_self(app);
}

gboolean challenges_join_table(Challenges *app, const Key *key, GError **error)
{
    const Player *player = roster_require(app, key, error);
    if (!player || !games_check_free(app, error))
        return FALSE;
    if (player->status != STATUS_WAITING)
        return pending_refuse(player, "taken", error);
    if (!player->table.game)
        return fail(error, _("That table is for a game that this release of Parlour cannot play."));
    Terms terms = terms_mirror(&player->table);
    return challenges_send(app, player, &terms, "table", error);
}

gboolean challenges_cancel(Challenges *app, GError **error)
{
    if (app->old->challenges.outgoing)
        challenges_withdraw(app);
    else if (app->old->challenges.table_is_open)
        challenges_close_table(app);
    else
        return fail(error, _("You have no challenge or table to cancel."));
    return TRUE;
}

void challenges_game_started(App *app)
{
    challenges_withdraw(app);
    challenges_refuse_all(app, "busy");
    challenges_stop(app);
}

/* NULL if we could play it. */
static const char *reason_to_refuse(App *app, const Pending *pending, gboolean table,
                                    gboolean invited)
{
    Terms ours = terms_mirror(&pending->challenge.terms);
    gboolean is_free = games_check_free(app, NULL);
    if (table)
        return is_free && app->old->challenges.table_is_open &&
                       terms_equal(&ours, &app->old->self.table)
                   ? NULL
                   : "taken";
    if (!is_free)
        return "busy";
    return roster_do_not_disturb(app->roster) && !invited ? "dnd" : NULL;
}

static void put_to_user(App *app, const Player *player, Pending *pending)
{
    static const char *const colours[] = {
        [CHOICE_BLACK] = N_("%s challenges you to %s. You would play White."),
        [CHOICE_WHITE] = N_("%s challenges you to %s. You would play Black."),
        [CHOICE_RANDOM] = N_("%s challenges you to %s, with a toss for colours."),
    };
    const Terms *terms = &pending->challenge.terms;
    g_autofree char *description = terms_describe(terms);
    pending_expire_in(pending, CHALLENGE_MS, on_incoming_expired);
    g_ptr_array_add(app->old->challenges.incoming, pending);
    challenges_dismiss_missed(app, &player->key);
    if (pending->challenge.rematch)
        events_emit(app, (Event){EVENT_OFFER, .player = player, .word = "rematch"},
                    _("%s offers a rematch."), player->label);
    else
        events_emit(app, (Event){EVENT_CHALLENGE, .player = player, .terms = terms},
                    _(colours[terms->colour]), player->label, description);
}

/* Takes `pending`. */
static void answer_paired(App *app, Pending *pending, const json_t *message)
{
    pending->game_number = (guint)json_get_number(message, "game", MAX_TOURNAMENT_GAMES);
    if (json_get_hex(message, "tournament", &pending->tournament, HASH_SIZE) &&
        games_check_idle(app, NULL) && tournaments_allow_start(app, pending)) {
        setup_accept(app, pending);
    } else {
        pending_answer(pending, "decline", "busy");
        pending_free(pending);
    }
}

void challenges_receive(App *app, const Player *player, const json_t *message)
{
    ChallengesState *all = &app->old->challenges;
    const char *text = json_get_text(message, "terms");
    Hash commit;
    if (!text || !json_get_hex(message, "commit", &commit, HASH_SIZE) ||
        setup_turn_away_older(app, player, &commit))
        return;
    g_ptr_array_remove(all->incoming, pending_find(all->incoming, &player->key));

    Terms terms = {0}, ours;
    gboolean understood = terms_parse(text, &terms, NULL);
    g_autoptr(Pending) pending = pending_new(app, player, &terms, &commit);
    if (json_object_get(message, "tournament")) {
        answer_paired(app, g_steal_pointer(&pending), message);
        return;
    }
    gboolean crossed = challenges_outgoing(app) && pending_is_with(all->outgoing, &player->key);
    if (crossed && key_compare(&app->old->self.key, &player->key) < 0)
        return; /* they will answer ours */

    if (json_get_flag(message, "rematch") && rematch_terms(app, &player->key, &ours)) {
        ours = terms_mirror(&ours);
        pending->challenge.rematch = terms_equal(&ours, &terms);
    }
    gboolean table = json_get_flag(message, "table");
    gboolean invited = crossed || pending->challenge.rematch;
    const char *refusal =
        understood ? reason_to_refuse(app, pending, table, invited) : "unsupported";
    if (refusal) {
        pending_answer(pending, "decline", refusal);
        if (crossed) {
            challenges_withdraw(app);
            pending_tell_reason(app, player, NULL);
        }
    } else if ((crossed && satisfies(pending, all->outgoing->asked)) || table ||
               app->old->self.bot || (pending->challenge.rematch && all->keep_playing)) {
        if (crossed)
            g_clear_pointer(&all->outgoing, pending_free);
        setup_accept(app, g_steal_pointer(&pending));
    } else {
        if (crossed) {
            challenges_withdraw(app);
            pending_tell_reason(app, player, "crossed");
        }
        put_to_user(app, player, g_steal_pointer(&pending));
    }
}

void challenges_receive_cancel(App *app, const Player *player, const json_t *message)
{
    ChallengesState *all = &app->old->challenges;
    Pending *incoming = pending_find(all->incoming, &player->key);
    if (pending_is_meant(all->setup, player, message)) {
        g_clear_pointer(&all->setup, pending_free);
        pending_tell_reason(app, player, "cancelled");
    } else if (!pending_is_meant(incoming, player, message)) {
        return;
    } else if (json_text_is(message, "reason", "expired")) {
        miss(app, &player->key);
    } else {
        g_ptr_array_remove(all->incoming, incoming);
        pending_tell_reason(app, player, "cancelled");
    }
}

void challenges_receive_decline(App *app, const Player *player, const json_t *message)
{
    ChallengesState *all = &app->old->challenges;
    Pending **ours = pending_is_meant(all->setup, player, message) ? &all->setup : &all->outgoing;
    if (pending_is_meant(*ours, player, message)) {
        gboolean paired = !hash_is_zero(&(*ours)->tournament);
        g_clear_pointer(ours, pending_free);
        if (!paired)
            pending_tell_reason(app, player, json_get_text(message, "reason"));
    }
}
