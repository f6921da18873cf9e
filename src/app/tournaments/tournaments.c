/* The part's life, its timer, and what it hears from the parts below. */
#include "src/app/tournaments/gossip.h"
#include "src/app/tournaments/organiser.h"
#include "src/app/tournaments/publish.h"
#include "src/app/tournaments/tournaments-private.h"

enum {
    PROMPT_MS = 40, /* long enough to gather a burst */
    TICK_MS = 250,
};

static gboolean on_due(gpointer data)
{
    Tournaments *tournaments = data;
    GPtrArray *all = tournaments->replicas.all;
    gboolean again = FALSE;
    tournaments->timer = 0;
    tournaments->timer_is_prompt = FALSE;
    for (guint i = all->len; i-- > 0;) {
        Replica *replica = all->pdata[i];
        replica->run = replica_run(replica);
        replica->run_at = time_now();
        replica_publish(replica);
        if (replica_tournament(replica)->state != TOURNAMENT_FINISHED && replica_is_listed(replica))
            again = TRUE;
        entrant_answer_invitation(&tournaments->replicas, replica);
        entrant_attend(replica, tournaments->games_changed);
        organiser_attend(replica);
        again |= gossip_attend(replica);
        if (replica_length(replica) == 0 && g_hash_table_size(replica->heads) == 0)
            g_ptr_array_remove_index(all, i);
    }
    tournaments->games_changed = FALSE;
    entrant_mind_first_move(&tournaments->replicas, &tournaments->first_turn);
    boards_attend(tournaments->boards);
    if (again && !tournaments->timer)
        tournaments->timer = g_timeout_add(TICK_MS, on_due, tournaments);
    return G_SOURCE_REMOVE;
}

static void attend_soon(gpointer data)
{
    Tournaments *tournaments = data;
    if (events_are_closed(tournaments->services.events) || tournaments->timer_is_prompt ||
        tournaments->replicas.all->len == 0)
        return;
    g_clear_handle_id(&tournaments->timer, g_source_remove);
    tournaments->timer = g_timeout_add(PROMPT_MS, on_due, tournaments);
    tournaments->timer_is_prompt = TRUE;
}

static void on_arrived(Tournaments *tournaments, const Player *player)
{
    for (guint i = 0; i < tournaments->replicas.all->len; i++) {
        Replica *replica = tournaments->replicas.all->pdata[i];
        gossip_linked(replica, &player->key);
        if (key_equal(&player->key, &replica_tournament(replica)->organiser))
            replica->reminded_at = 0;
    }
    boards_linked(tournaments->boards, &player->key);
}

static void on_left(Tournaments *tournaments, const Key *key)
{
    for (guint i = 0; i < tournaments->replicas.all->len; i++) {
        Replica *replica = tournaments->replicas.all->pdata[i];
        gossip_forget(replica, key);
        organiser_unlinked(replica, key);
    }
    boards_set_viewer(tournaments->boards, key, NULL);
    g_hash_table_remove(tournaments->services.allowances, key);
    attend_soon(tournaments);
}

static void on_survey(Tournaments *tournaments, Involvement *involvement)
{
    const Replica *organised = replicas_organised(&tournaments->replicas);
    involvement->organised = organised ? &replica_tournament(organised)->id : NULL;
    involvement->entered = replicas_entered(&tournaments->replicas) != NULL;
}

static void on_game_changed(Tournaments *tournaments, const Session *session)
{
    if (!header_is_paired(match_header(session_match(session))))
        return;
    tournaments->games_changed = TRUE;
    attend_soon(tournaments);
}

static gboolean is_in_tournament(Tournaments *tournaments)
{
    return replicas_entered(&tournaments->replicas) != NULL;
}

static gboolean is_game_due(Tournaments *tournaments)
{
    const Replica *entered = replicas_entered(&tournaments->replicas);
    return entered && entrant_is_due(entered);
}

static gboolean bars_resuming(Tournaments *tournaments, const Header *header)
{
    if (!header_is_paired(header))
        return is_game_due(tournaments);
    const Replica *replica = replicas_find(&tournaments->replicas, &header->tournament);
    return replica && !entrant_allows_resuming(replica, header);
}

static gboolean allows_paired(Tournaments *tournaments, const PairedChallenge *challenge)
{
    const Replica *replica = replicas_find(&tournaments->replicas, &challenge->tournament);
    return replica && entrant_allows_start(replica, challenge);
}

Tournaments *tournaments_new(Events *events, Settings *settings, Network *network, Roster *roster,
                             Games *games, Challenges *challenges)
{
    Tournaments *tournaments = g_new0(Tournaments, 1);
    tournaments->services = (Services){events,
                                       settings,
                                       network,
                                       roster,
                                       games,
                                       challenges,
                                       key_table_new(g_free),
                                       attend_soon,
                                       tournaments_receive_own,
                                       tournaments};
    tournaments->replicas =
        (Replicas){&tournaments->services, g_ptr_array_new_with_free_func(replica_free)};
    tournaments->boards = boards_new(&tournaments->replicas);
    tournaments_register_messages(tournaments);
    g_signal_connect_swapped(network, "settled", G_CALLBACK(attend_soon), tournaments);
    g_signal_connect_swapped(network, "survey", G_CALLBACK(on_survey), tournaments);
    g_signal_connect_swapped(roster, "arrived", G_CALLBACK(on_arrived), tournaments);
    g_signal_connect_swapped(roster, "status", G_CALLBACK(attend_soon), tournaments);
    g_signal_connect_swapped(roster, "left", G_CALLBACK(on_left), tournaments);
    g_signal_connect_swapped(games, "started", G_CALLBACK(on_game_changed), tournaments);
    g_signal_connect_swapped(games, "ended", G_CALLBACK(on_game_changed), tournaments);
    g_signal_connect_swapped(games, "finalised", G_CALLBACK(on_game_changed), tournaments);
    g_signal_connect_swapped(games, "in-tournament", G_CALLBACK(is_in_tournament), tournaments);
    g_signal_connect_swapped(games, "game-due", G_CALLBACK(is_game_due), tournaments);
    g_signal_connect_swapped(games, "bars-resuming", G_CALLBACK(bars_resuming), tournaments);
    g_signal_connect_swapped(challenges, "allows-paired", G_CALLBACK(allows_paired), tournaments);
    return tournaments;
}

void tournaments_start(Tournaments *tournaments)
{
    replicas_load(&tournaments->replicas);
    attend_soon(tournaments);
}

/* What has just been signed or played should not wait until we are back. */
void tournaments_stop(Tournaments *tournaments)
{
    g_clear_handle_id(&tournaments->timer, g_source_remove);
    for (guint i = 0; i < tournaments->replicas.all->len; i++) {
        Replica *replica = tournaments->replicas.all->pdata[i];
        replica->unsaved |= replica->director != NULL;
        replica_save(replica);
        gossip_hand_over(replica);
    }
}

void tournaments_free(Tournaments *tournaments)
{
    Services *services = &tournaments->services;
    gpointer below[] = {services->network, services->roster, services->games, services->challenges};
    for (gsize i = 0; i < G_N_ELEMENTS(below); i++)
        g_signal_handlers_disconnect_by_data(below[i], tournaments);
    g_clear_handle_id(&tournaments->timer, g_source_remove);
    boards_free(tournaments->boards);
    g_ptr_array_unref(tournaments->replicas.all);
    g_hash_table_unref(services->allowances);
    g_free(tournaments);
}
