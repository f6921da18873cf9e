/* The tournaments' timer, and the routing of their messages. */
#include "src/lobby/tournaments/private.h"
#include "src/match/proof.h"

#include <glib/gi18n.h>

enum {
    PROMPT_MS = 40, /* long enough to gather a burst */
    TICK_MS = 250,
    PROOF_TOKENS = 3,
};

void tournaments_init(Lobby *lobby)
{
    lobby->tournaments = g_new(Tournaments, 1);
    *lobby->tournaments = (Tournaments){
        .copies = g_ptr_array_new_with_free_func(copy_free),
        .listed = g_ptr_array_new(),
        .boards = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)match_free),
        .viewers = key_table_new(g_free),
    };
}

void tournaments_start(Lobby *lobby)
{
    copies_load(lobby);
    if (lobby->tournaments->copies->len > 0)
        tournaments_attend_soon(lobby);
}

/* What has just been signed or played should not wait until we are back. */
void tournaments_stop(Lobby *lobby)
{
    Tournaments *all = lobby->tournaments;
    g_clear_handle_id(&all->timer, g_source_remove);
    for (guint i = 0; i < all->copies->len; i++) {
        Copy *copy = all->copies->pdata[i];
        copy->unsaved |= copy->director != NULL;
        copy_save(lobby, copy);
        gossip_hand_over(lobby, copy);
    }
}

void tournaments_clear(Lobby *lobby)
{
    Tournaments *all = lobby->tournaments;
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

void copy_publish(Lobby *lobby, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    gboolean listed = copy_is_listed(lobby, copy);
    copy->unsaved |= listed && !copy->told_listed && copy->told > 0;
    copy_save(lobby, copy);
    if (copy->told == copy_length(copy) && (copy->told_listed || !listed))
        return;
    time_countdown(copy);
    reports_stop_game(lobby, copy);

    g_autofree char *text = words_of_change(lobby, copy);
    copy->told = copy_length(copy);
    copy->told_round = tournament->round;
    copy->told_state = tournament->state;
    copy->told_paused = tournament->paused;
    copy->told_awaiting = tournament_awaits_next(tournament);
    copy->told_listed = listed;
    if (listed)
        lobby_emit(lobby, (Event){EVENT_TOURNAMENT, .tournament = tournament}, "%s", text);
    rulings_tell_verdicts(lobby, copy);
    if (listed)
        entrant_notice_pairing(lobby, copy);
}

static gboolean on_due(gpointer data)
{
    Lobby *lobby = data;
    Tournaments *all = lobby->tournaments;
    gboolean again = FALSE;
    all->timer = 0;
    all->timer_is_prompt = FALSE;
    for (guint i = all->copies->len; i-- > 0;) {
        Copy *copy = all->copies->pdata[i];
        copy->run = copy_run(lobby, copy);
        copy->run_at = time_now();
        copy_publish(lobby, copy);
        if (copy_tournament(copy)->state != TOURNAMENT_FINISHED && copy_is_listed(lobby, copy))
            again = TRUE;
        entrant_attend(lobby, copy);
        organiser_attend(lobby, copy);
        again |= gossip_attend(lobby, copy);
        if (copy_length(copy) == 0 && g_hash_table_size(copy->heads) == 0)
            g_ptr_array_remove_index(all->copies, i);
    }
    all->games_changed = FALSE;
    entrant_mind_first_move(lobby);
    wall_attend(lobby);
    if (again && !all->timer)
        all->timer = g_timeout_add(TICK_MS, on_due, lobby);
    return G_SOURCE_REMOVE;
}

void tournaments_attend_soon(Lobby *lobby)
{
    Tournaments *all = lobby->tournaments;
    if (lobby->left || all->timer_is_prompt || all->copies->len == 0)
        return;
    g_clear_handle_id(&all->timer, g_source_remove);
    all->timer = g_timeout_add(PROMPT_MS, on_due, lobby);
    all->timer_is_prompt = TRUE;
}

void tournaments_hear(Lobby *lobby, const News *news)
{
    if (!news->session || !header_is_paired(match_header(session_match(news->session))))
        return;
    if (news->kind == NEWS_START || news->kind == NEWS_END || news->kind == NEWS_FINAL) {
        lobby->tournaments->games_changed = TRUE;
        tournaments_attend_soon(lobby);
    }
}

void tournaments_linked(Lobby *lobby, const Key *key)
{
    const GPtrArray *copies = lobby->tournaments->copies;
    for (guint i = 0; i < copies->len; i++) {
        Copy *copy = copies->pdata[i];
        gossip_linked(lobby, copy, key);
        if (key_equal(key, &copy_tournament(copy)->organiser))
            copy->reminded_at = 0;
    }
    wall_linked(lobby, key);
}

void tournaments_unlinked(Lobby *lobby, const Key *key)
{
    const GPtrArray *copies = lobby->tournaments->copies;
    for (guint i = 0; i < copies->len; i++) {
        Copy *copy = copies->pdata[i];
        gossip_forget(copy, key);
        organiser_unlinked(lobby, copy, key);
    }
    g_hash_table_remove(lobby->tournaments->viewers, key);
    tournaments_attend_soon(lobby);
}

static gboolean is_followed(Lobby *lobby, const Copy *copy)
{
    return hash_equal(&lobby->tournaments->followed, &copy_tournament(copy)->id);
}

void tournaments_take_game(Lobby *lobby, Copy *copy, const Key *sender, const json_t *message)
{
    g_autoptr(GBytes) proof = json_from_base64(json_object_get(message, "proof"));
    g_autoptr(Match) match = proof ? proof_read(proof, NULL) : NULL;
    const Bout *bout = match ? ledger_bout_of(copy_tournament(copy), match_header(match)) : NULL;
    if (!bout || header_seat_of(match_header(match), sender) == COLOUR_NONE)
        return;
    organiser_take_record(lobby, copy, match, proof, sender);
    if (is_followed(lobby, copy))
        wall_take(lobby, bout, g_steal_pointer(&match));
}

static void receive_game(Lobby *lobby, Copy *copy, const Player *player, const json_t *message)
{
    if ((is_followed(lobby, copy) || copy_is_ours(lobby, copy)) &&
        tournament_find(copy_tournament(copy), &player->key) != NOBODY &&
        (player == &lobby->self || mesh_charge(lobby->mesh, &player->key, PROOF_TOKENS - 1)))
        tournaments_take_game(lobby, copy, &player->key, message);
}

void tournaments_receive(Lobby *lobby, const Player *player, const json_t *message)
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
        Copy *copy = is_head ? copies_recall(lobby, &id) : copies_find(lobby, &id);
        if (!copy && is_head)
            copy = copies_admit(lobby, &id, &player->key);
        if (copy)
            types[i].receive(lobby, copy, player, message);
        tournaments_attend_soon(lobby);
    }
}

json_t *copy_message(const Copy *copy, const char *type)
{
    return json_pack("{ss so}", "type", type, "id",
                     json_hex(&copy_tournament(copy)->id, HASH_SIZE));
}

void tournaments_send(Lobby *lobby, const Key *key, json_t *message)
{
    if (key_equal(key, &lobby->self.key))
        tournaments_receive(lobby, &lobby->self, message);
    else
        mesh_send(lobby->mesh, key, message);
    json_decref(message);
}
