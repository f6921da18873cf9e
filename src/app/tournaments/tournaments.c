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
        .copies = g_ptr_array_new_with_free_func(copy_free),
        .listed = g_ptr_array_new(),
        .boards = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)match_free),
        .viewers = key_table_new(g_free),
    };
}

void tournaments_start(App *app)
{
    copies_load(app);
    if (app->old->tournaments->copies->len > 0)
        tournaments_attend_soon(app);
}

/* What has just been signed or played should not wait until we are back. */
void tournaments_stop(App *app)
{
    TournamentsState *all = app->old->tournaments;
    g_clear_handle_id(&all->timer, g_source_remove);
    for (guint i = 0; i < all->copies->len; i++) {
        Copy *copy = all->copies->pdata[i];
        copy->unsaved |= copy->director != NULL;
        copy_save(app, copy);
        gossip_hand_over(app, copy);
    }
}

void tournaments_clear(App *app)
{
    TournamentsState *all = app->old->tournaments;
    g_ptr_array_unref(all->copies);
    g_ptr_array_unref(all->listed);
    g_hash_table_unref(all->boards);
    g_hash_table_unref(all->viewers);
    g_free(all);
}

/* A countdown that a pause interrupts begins again after it. */
static void time_countdown(Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    Milliseconds end = time_now() + (Milliseconds)tournament->countdown * 1000;
    if (tournament->round != copy->told_round)
        copy->countdown_ends = end;
    if (tournament->paused && !copy->told_paused) {
        copy->countdown_was_cut = copy->countdown_ends > time_now();
    } else if (!tournament->paused && copy->told_paused && copy->countdown_was_cut) {
        copy->countdown_ends = copy->starts_at = end;
    }
}

void copy_publish(App *app, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    gboolean listed = copy_is_listed(app, copy);
    copy->unsaved |= listed && !copy->told_listed && copy->told > 0;
    copy_save(app, copy);
    if (copy->told == copy_length(copy) && (copy->told_listed || !listed))
        return;
    time_countdown(copy);
    reports_stop_game(app, copy);

    g_autofree char *text = words_of_change(app, copy);
    copy->told = copy_length(copy);
    copy->told_round = tournament->round;
    copy->told_state = tournament->state;
    copy->told_paused = tournament->paused;
    copy->told_awaiting = tournament_awaits_next(tournament);
    copy->told_listed = listed;
    if (listed)
        events_emit(app, (Event){EVENT_TOURNAMENT, .tournament = tournament}, "%s", text);
    rulings_tell_verdicts(app, copy);
    if (listed)
        entrant_notice_pairing(app, copy);
}

static gboolean on_due(gpointer data)
{
    App *app = data;
    TournamentsState *all = app->old->tournaments;
    gboolean again = FALSE;
    all->timer = 0;
    all->timer_is_prompt = FALSE;
    for (guint i = all->copies->len; i-- > 0;) {
        Copy *copy = all->copies->pdata[i];
        copy->run = copy_run(app, copy);
        copy->run_at = time_now();
        copy_publish(app, copy);
        if (copy_tournament(copy)->state != TOURNAMENT_FINISHED && copy_is_listed(app, copy))
            again = TRUE;
        entrant_attend(app, copy);
        organiser_attend(app, copy);
        again |= gossip_attend(app, copy);
        if (copy_length(copy) == 0 && g_hash_table_size(copy->heads) == 0)
            g_ptr_array_remove_index(all->copies, i);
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
    if (app->old->left || all->timer_is_prompt || all->copies->len == 0)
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
    const GPtrArray *copies = app->old->tournaments->copies;
    for (guint i = 0; i < copies->len; i++) {
        Copy *copy = copies->pdata[i];
        gossip_linked(app, copy, key);
        if (key_equal(key, &copy_tournament(copy)->organiser))
            copy->reminded_at = 0;
    }
    wall_linked(app, key);
}

void tournaments_unlinked(App *app, const Key *key)
{
    const GPtrArray *copies = app->old->tournaments->copies;
    for (guint i = 0; i < copies->len; i++) {
        Copy *copy = copies->pdata[i];
        gossip_forget(copy, key);
        organiser_unlinked(app, copy, key);
    }
    g_hash_table_remove(app->old->tournaments->viewers, key);
    tournaments_attend_soon(app);
}

static gboolean is_followed(App *app, const Copy *copy)
{
    return hash_equal(&app->old->tournaments->followed, &copy_tournament(copy)->id);
}

void tournaments_take_game(App *app, Copy *copy, const Key *sender, const json_t *message)
{
    g_autoptr(GBytes) proof = json_from_base64(json_object_get(message, "proof"));
    g_autoptr(Match) match = proof ? proof_read(proof, NULL) : NULL;
    const Bout *bout = match ? ledger_bout_of(copy_tournament(copy), match_header(match)) : NULL;
    if (!bout || header_seat_of(match_header(match), sender) == COLOUR_NONE)
        return;
    organiser_take_record(app, copy, match, proof, sender);
    if (is_followed(app, copy))
        wall_take(app, bout, g_steal_pointer(&match));
}

static void receive_game(App *app, Copy *copy, const Player *player, const json_t *message)
{
    if ((is_followed(app, copy) || copy_is_ours(app, copy)) &&
        tournament_find(copy_tournament(copy), &player->key) != NOBODY &&
        (player == &app->old->self || mesh_charge(app->old->mesh, &player->key, PROOF_TOKENS - 1)))
        tournaments_take_game(app, copy, &player->key, message);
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
        Copy *copy = is_head ? copies_recall(app, &id) : copies_find(app, &id);
        if (!copy && is_head)
            copy = copies_admit(app, &id, &player->key);
        if (copy)
            types[i].receive(app, copy, player, message);
        tournaments_attend_soon(app);
    }
}

json_t *copy_message(const Copy *copy, const char *type)
{
    return json_pack("{ss so}", "type", type, "id",
                     json_hex(&copy_tournament(copy)->id, HASH_SIZE));
}

void tournaments_send(App *app, const Key *key, json_t *message)
{
    if (key_equal(key, &app->old->self.key))
        tournaments_receive(app, &app->old->self, message);
    else
        mesh_send(app->old->mesh, key, message);
    json_decref(message);
}
