#include "src/app/tournaments/replicas.h"

#include "src/store/tournaments.h"

#include <glib/gi18n.h>

Replica *replicas_add(Replicas *replicas, const Hash *id)
{
    Replica *replica = replica_new(replicas->services, id);
    g_ptr_array_add(replicas->all, replica);
    return replica;
}

Replica *replicas_find(const Replicas *replicas, const Hash *id)
{
    for (guint i = 0; i < replicas->all->len; i++)
        if (hash_equal(&replica_tournament(replicas->all->pdata[i])->id, id))
            return replicas->all->pdata[i];
    return NULL;
}

/* Nothing measures the time across a reboot, so then it counts as old until somebody says
 * otherwise. A database from before that was measured has only the date. */
static Milliseconds age_of(const StoredTournament *stored)
{
    Instant now = instant_now(), then = stored->notes.changed;
    if (then.boot == 0)
        return ABS(time_unix() - stored->date) * 1000;
    return then.boot == now.boot ? instant_between(then, now) : RECENT_MS;
}

/* What follows any damage is fetched again, if somebody has it. */
static Replica *recall(Replicas *replicas, const StoredTournament *stored)
{
    Replica *replica = replicas_find(replicas, &stored->id);
    g_autoptr(GPtrArray) entries =
        replica
            ? NULL
            : store_tournament_entries(settings_store(replicas->services->settings), &stored->id);
    if (replica || entries->len == 0 || hash_is_zero(&stored->id))
        return replica;

    replica = replicas_add(replicas, &stored->id);
    g_autoptr(GError) damage = NULL;
    for (guint i = 0; i < entries->len && !damage; i++)
        ledger_receive(replica->ledger, entries->pdata[i], &damage);
    if (damage)
        events_tell(replica->services->events, EVENT_ERROR, _("A stored tournament is damaged. %s"),
                    damage->message);
    replica->wanted = stored->notes.wanted;
    replica->changed_at = time_now() - age_of(stored);
    replica->run = replica->saved_run = stored->notes.run;
    replica->saved = replica->announced = replica->verdicts_told = replica_length(replica);
    replica->told_state = replica_tournament(replica)->state;
    replica->told_round = replica_tournament(replica)->round;
    return replica;
}

Replica *replicas_recall(Replicas *replicas, const Hash *id)
{
    Replica *replica = replicas_find(replicas, id);
    g_autoptr(GPtrArray) stored =
        replica ? NULL : store_tournaments(settings_store(replicas->services->settings));
    for (guint i = 0; !replica && i < stored->len; i++)
        if (hash_equal(&((StoredTournament *)stored->pdata[i])->id, id))
            replica = recall(replicas, stored->pdata[i]);
    return replica;
}

/* The latest is always among them, since a ruling or a record may still have to be passed on. */
void replicas_load(Replicas *replicas)
{
    g_autoptr(GPtrArray) stored = store_tournaments(settings_store(replicas->services->settings));
    for (guint i = 0; i < stored->len; i++) {
        const StoredTournament *one = stored->pdata[i];
        if (i == 0 || age_of(one) < RECENT_MS || (!one->finished && i < MAX_TOURNAMENTS))
            recall(replicas, one);
    }
}

Replica *replicas_admit(Replicas *replicas, const Hash *id, const Key *source)
{
    guint strangers = 0, theirs = 0;
    Replica *spare = NULL;
    for (guint i = replicas->all->len; i-- > 0;) {
        Replica *replica = replicas->all->pdata[i];
        if (replica_concerns_us(replica))
            continue;
        gboolean spent = replica_length(replica) > 0 &&
                         (replica_tournament(replica)->state == TOURNAMENT_FINISHED ||
                          !replica_player(replica, &replica_tournament(replica)->organiser));
        strangers++;
        theirs += !spent && key_equal(&replica->source, source);
        spare = spent ? replica : spare;
    }
    if (hash_is_zero(id) || theirs >= MAX_TOURNAMENTS_PER_PEER ||
        (strangers >= MAX_TOURNAMENTS && !g_ptr_array_remove(replicas->all, spare)))
        return NULL;
    Replica *replica = replicas_add(replicas, id);
    replica->source = *source;
    replica->made_elsewhere = !network_made_tournament(replicas->services->network, id);
    return replica;
}

static Replica *find_unfinished(const Replicas *replicas, gboolean (*is)(const Replica *))
{
    for (guint i = replicas->all->len; i-- > 0;) {
        Replica *replica = replicas->all->pdata[i];
        if (replica_tournament(replica)->state != TOURNAMENT_FINISHED && is(replica))
            return replica;
    }
    return NULL;
}

Replica *replicas_organised(const Replicas *replicas)
{
    return find_unfinished(replicas, replica_is_ours);
}

Replica *replicas_entered(const Replicas *replicas)
{
    return find_unfinished(replicas, replica_is_wanted);
}

Replica *replicas_recall_last_organised(Replicas *replicas)
{
    if (replicas_organised(replicas))
        return replicas_organised(replicas);
    g_autoptr(GPtrArray) stored = store_tournaments(settings_store(replicas->services->settings));
    for (guint i = 0; i < stored->len; i++) {
        Replica *replica = recall(replicas, stored->pdata[i]);
        if (replica && replica_is_ours(replica))
            return replica;
    }
    return NULL;
}
