/* The tournaments' timer, and the routing of their messages. */
#include "src/app/tournaments/private.h"
#include "src/match/proof.h"

#include <glib/gi18n.h>

enum {
    PROMPT_MS = 40, /* long enough to gather a burst */
    TICK_MS = 250,
    PROOF_TOKENS = 3,
};

void tournaments_init(App *app)
{
    app->old->tournaments = g_new(TournamentsState, 1);
    *app->old->tournaments = (TournamentsState){
        .replicas = g_ptr_array_new_with_free_func(replica_free),
        .listed = g_ptr_array_new(),
        .boards = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)match_free),
        .viewers = key_table_new(g_free),
    };
}

void tournaments_start(App *app)
{
    replicas_load(app);
    if (app->old->tournaments->replicas->len > 0)
        tournaments_attend_soon(app);
}

/* What has just been signed or played should not wait until we are back. */
void tournaments_stop(App *app)
{
    TournamentsState *all = app->old->tournaments;
    g_clear_handle_id(&all->timer, g_source_remove);
    for (guint i = 0; i < all->replicas->len; i++) {
        Replica *replica = all->replicas->pdata[i];
        replica->unsaved |= replica->director != NULL;
        replica_save(app, replica);
        gossip_hand_over(app, replica);
    }
}

void tournaments_clear(App *app)
{
    TournamentsState *all = app->old->tournaments;
    g_ptr_array_unref(all->replicas);
    g_ptr_array_unref(all->listed);
    g_hash_table_unref(all->boards);
    g_hash_table_unref(all->viewers);
    g_free(all);
}

/* A countdown that a pause interrupts begins again after it. */
static void time_countdown(Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    Milliseconds end = time_now() + (Milliseconds)tournament->countdown * 1000;
    if (tournament->round != replica->told_round)
        replica->countdown_ends = end;
    if (tournament->paused && !replica->told_paused) {
        replica->countdown_was_cut = replica->countdown_ends > time_now();
    } else if (!tournament->paused && replica->told_paused && replica->countdown_was_cut) {
        replica->countdown_ends = replica->starts_at = end;
    }
}

void replica_publish(App *app, Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    gboolean listed = replica_is_listed(app, replica);
    replica->unsaved |= listed && !replica->told_listed && replica->told > 0;
    replica_save(app, replica);
    if (replica->told == replica_length(replica) && (replica->told_listed || !listed))
        return;
    time_countdown(replica);
    reports_stop_game(app, replica);

    g_autofree char *text = words_of_change(app, replica);
    replica->told = replica_length(replica);
    replica->told_round = tournament->round;
    replica->told_state = tournament->state;
    replica->told_paused = tournament->paused;
    replica->told_awaiting = tournament_awaits_next(tournament);
    replica->told_listed = listed;
    if (listed)
        events_emit(app, (Event){EVENT_TOURNAMENT, .tournament = tournament}, "%s", text);
    rulings_tell_verdicts(app, replica);
    if (listed)
        entrant_notice_pairing(app, replica);
}

static gboolean on_due(gpointer data)
{
    App *app = data;
    TournamentsState *all = app->old->tournaments;
    gboolean again = FALSE;
    all->timer = 0;
    all->timer_is_prompt = FALSE;
    for (guint i = all->replicas->len; i-- > 0;) {
        Replica *replica = all->replicas->pdata[i];
        replica->run = replica_run(app, replica);
        replica->run_at = time_now();
        replica_publish(app, replica);
        if (replica_tournament(replica)->state != TOURNAMENT_FINISHED &&
            replica_is_listed(app, replica))
            again = TRUE;
        entrant_attend(app, replica);
        organiser_attend(app, replica);
        again |= gossip_attend(app, replica);
        if (replica_length(replica) == 0 && g_hash_table_size(replica->heads) == 0)
            g_ptr_array_remove_index(all->replicas, i);
    }
    all->games_changed = FALSE;
    entrant_mind_first_move(app);
    wall_attend(app);
    if (again && !all->timer)
        all->timer = g_timeout_add(TICK_MS, on_due, app);
    return G_SOURCE_REMOVE;
}

void tournaments_attend_soon(App *app)
{
    TournamentsState *all = app->old->tournaments;
    if (app->old->left || all->timer_is_prompt || all->replicas->len == 0)
        return;
    g_clear_handle_id(&all->timer, g_source_remove);
    all->timer = g_timeout_add(PROMPT_MS, on_due, app);
    all->timer_is_prompt = TRUE;
}

void tournaments_hear(App *app, const News *news)
{
    if (!news->session || !header_is_paired(match_header(session_match(news->session))))
        return;
    if (news->kind == NEWS_START || news->kind == NEWS_END || news->kind == NEWS_FINAL) {
        app->old->tournaments->games_changed = TRUE;
        tournaments_attend_soon(app);
    }
}

void tournaments_linked(App *app, const Key *key)
{
    const GPtrArray *replicas = app->old->tournaments->replicas;
    for (guint i = 0; i < replicas->len; i++) {
        Replica *replica = replicas->pdata[i];
        gossip_linked(app, replica, key);
        if (key_equal(key, &replica_tournament(replica)->organiser))
            replica->reminded_at = 0;
    }
    wall_linked(app, key);
}

void tournaments_unlinked(App *app, const Key *key)
{
    const GPtrArray *replicas = app->old->tournaments->replicas;
    for (guint i = 0; i < replicas->len; i++) {
        Replica *replica = replicas->pdata[i];
        gossip_forget(replica, key);
        organiser_unlinked(app, replica, key);
    }
    g_hash_table_remove(app->old->tournaments->viewers, key);
    tournaments_attend_soon(app);
}

static gboolean is_followed(App *app, const Replica *replica)
{
    return hash_equal(&app->old->tournaments->followed, &replica_tournament(replica)->id);
}

void tournaments_take_game(App *app, Replica *replica, const Key *sender, const json_t *message)
{
    g_autoptr(GBytes) proof = json_from_base64(json_object_get(message, "proof"));
    g_autoptr(Match) match = proof ? proof_read(proof, NULL) : NULL;
    const PairedGame *paired =
        match ? ledger_game_of(replica_tournament(replica), match_header(match)) : NULL;
    if (!paired || header_seat_of(match_header(match), sender) == COLOUR_NONE)
        return;
    organiser_take_record(app, replica, match, proof, sender);
    if (is_followed(app, replica))
        wall_take(app, paired, g_steal_pointer(&match));
}

static void receive_game(App *app, Replica *replica, const Player *player, const json_t *message)
{
    if ((is_followed(app, replica) || replica_is_ours(app, replica)) &&
        tournament_find(replica_tournament(replica), &player->key) != NOBODY &&
        (player == &app->old->self || mesh_charge(app->old->mesh, &player->key, PROOF_TOKENS - 1)))
        tournaments_take_game(app, replica, &player->key, message);
}

void tournaments_receive(App *app, const Player *player, const json_t *message)
{
    static const struct {
        const char *type;
        Receiver *receive;
    } types[] = {
        {"tournament", gossip_receive_head},
        {"tournament-get", gossip_receive_get},
        {"tournament-log", gossip_receive_log},
        {"tournament-join", organiser_receive_join},
        {"tournament-leave", organiser_receive_leave},
        {"tournament-report", organiser_receive_report},
        {"tournament-witness", reports_receive_witness},
        {"tournament-relay", relay_receive},
        {"tournament-invite", entrant_receive_invite},
        {"tournament-game", receive_game},
        {"tournament-wall", wall_receive_follow},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
        Hash id;
        if (!json_text_is(message, "type", types[i].type) ||
            !json_get_hex(message, "id", &id, HASH_SIZE))
            continue;
        gboolean is_head = types[i].receive == gossip_receive_head;
        Replica *replica = is_head ? replicas_recall(app, &id) : replicas_find(app, &id);
        if (!replica && is_head)
            replica = replicas_admit(app, &id, &player->key);
        if (replica)
            types[i].receive(app, replica, player, message);
        tournaments_attend_soon(app);
    }
}

json_t *replica_message(const Replica *replica, const char *type)
{
    return json_pack("{ss so}", "type", type, "id",
                     json_hex(&replica_tournament(replica)->id, HASH_SIZE));
}

void tournaments_send(App *app, const Key *key, json_t *message)
{
    if (key_equal(key, &app->old->self.key))
        tournaments_receive(app, &app->old->self, message);
    else
        mesh_send(app->old->mesh, key, message);
    json_decref(message);
}
