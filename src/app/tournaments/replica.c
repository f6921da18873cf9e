#include "src/app/tournaments/replica.h"

#include "src/store/tournaments.h"

Replica *replica_new(const Services *services, const Hash *id)
{
    Replica *replica = g_new0(Replica, 1);
    replica->services = services;
    replica->self = roster_self(services->roster);
    replica->ledger = ledger_new(id);
    replica->loaded_at = replica->run_at = time_now();
    replica->changed_at = time_now() - RECENT_MS;
    replica->heads = key_table_new(g_free);
    return replica;
}

void replica_free(gpointer data)
{
    Replica *replica = data;
    ledger_free(replica->ledger);
    g_clear_pointer(&replica->rival, ledger_free);
    g_hash_table_unref(replica->heads);
    g_free(replica->director);
    g_free(replica);
}

static gboolean has_our_key(const Replica *replica)
{
    return replica_length(replica) > 0 &&
           key_equal(&replica_tournament(replica)->organiser, &replica->self->key);
}

gboolean replica_is_ours(const Replica *replica)
{
    return has_our_key(replica) && !replica->made_elsewhere;
}

gboolean replica_is_a_clones(const Replica *replica)
{
    return has_our_key(replica) && replica->made_elsewhere;
}

gboolean replica_has_part_for(const Replica *replica, const Key *key)
{
    return replica_length(replica) > 0 &&
           (key_equal(&replica_tournament(replica)->organiser, key) ||
            tournament_find(replica_tournament(replica), key) != NOBODY);
}

gboolean replica_concerns_us(const Replica *replica)
{
    return !replica_is_a_clones(replica) &&
           (replica->wanted || replica_has_part_for(replica, &replica->self->key));
}

Milliseconds replica_age(const Replica *replica)
{
    return MIN(time_now() - replica->changed_at, RECENT_MS);
}

/* The clock stands while the organiser is away. */
Milliseconds replica_run(const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (replica->director)
        return replica->director->run;
    gboolean runs = tournament->state == TOURNAMENT_RUNNING && !tournament->paused &&
                    replica_player(replica, &tournament->organiser);
    return MAX(replica->run + (runs ? time_now() - replica->run_at : 0), tournament->run);
}

/* One that its organiser has abandoned must not stay in the list for ever. */
gboolean replica_is_listed(const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (replica_length(replica) == 0)
        return FALSE;
    if (replica_age(replica) < RECENT_MS)
        return TRUE;
    return tournament->state != TOURNAMENT_FINISHED &&
           (replica_is_ours(replica) || replica_player(replica, &tournament->organiser));
}

gboolean replica_is_wanted(const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    int player = replica_own_number(replica);
    const Entrant *self = player == NOBODY ? NULL : tournament_entrant(tournament, player);
    if (replica->wanted < 0 || tournament->state == TOURNAMENT_FINISHED ||
        !replica_is_listed(replica) || replica_is_a_clones(replica))
        return FALSE;
    if (self && self->status == ENTRANT_IN)
        return TRUE;
    return ledger_may_enter(tournament, &replica->self->key, NULL) &&
           ((guint)replica->wanted > (self ? self->times_entered : 0) ||
            (self && self->status == ENTRANT_ABSENT));
}

void replica_save(Replica *replica)
{
    if (!replica_concerns_us(replica) ||
        (replica->saved == replica_length(replica) && !replica->unsaved))
        return;
    TournamentNotes notes = {
        replica->wanted, {instant_now().boot, replica->changed_at}, replica_run(replica)};
    replica->saved_run = notes.run;
    replica->unsaved = !store_save_tournament(settings_store(replica->services->settings),
                                              replica_tournament(replica), notes,
                                              replica->ledger->entries, replica->saved);
    if (!replica->unsaved)
        replica->saved = replica_length(replica);
}

Milliseconds replica_countdown(const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (tournament->state != TOURNAMENT_RUNNING || tournament->paused)
        return -1;
    Milliseconds left = replica->countdown_ends - time_now();
    return left > 0 ? left : -1;
}

int replica_own_number(const Replica *replica)
{
    return tournament_find(replica_tournament(replica), &replica->self->key);
}

const PairedGame *replica_own_game(const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    return tournament->state == TOURNAMENT_RUNNING
               ? tournament_pending_game(tournament, replica_own_number(replica))
               : NULL;
}

const Entrant *replica_opponent(const Replica *replica, const PairedGame *paired)
{
    Colour seat = paired_game_seat_of(paired, replica_own_number(replica));
    return tournament_entrant(replica_tournament(replica),
                              paired->pair.players[colour_other(seat)]);
}

Pairing replica_pairing(const Replica *replica, const PairedGame *paired)
{
    return (Pairing){replica_tournament(replica)->id, paired->number,
                     replica_opponent(replica, paired)->key};
}

PairingProgress replica_progress(const Replica *replica, const PairedGame *paired)
{
    Pairing pairing = replica_pairing(replica, paired);
    return paired_progress(games_over_network(replica->services->games), &pairing);
}

const Player *replica_player(const Replica *replica, const Key *key)
{
    return roster_player(replica->services->roster, key);
}

Mesh *replica_mesh(const Replica *replica)
{
    return network_mesh(replica->services->network);
}

json_t *replica_message(const Replica *replica, const char *type)
{
    return json_pack("{ss so}", "type", type, "id",
                     json_hex(&replica_tournament(replica)->id, HASH_SIZE));
}
