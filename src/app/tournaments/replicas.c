/* Which tournaments are held, shown and stored. */
#include "src/app/tournaments/private.h"
#include "src/store/tournaments.h"

#include <glib/gi18n.h>

Replica *replicas_add(App *app, const Hash *id)
{
    Replica *replica = g_new0(Replica, 1);
    replica->ledger = ledger_new(id);
    replica->loaded_at = replica->run_at = time_now();
    replica->changed_at = time_now() - RECENT_MS;
    replica->heads = key_table_new(g_free);
    g_ptr_array_add(app->old->tournaments->replicas, replica);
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

Replica *replicas_find(App *app, const Hash *id)
{
    const GPtrArray *replicas = app->old->tournaments->replicas;
    for (guint i = 0; i < replicas->len; i++)
        if (hash_equal(&replica_tournament(replicas->pdata[i])->id, id))
            return replicas->pdata[i];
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
static Replica *recall(App *app, const StoredTournament *stored)
{
    Replica *replica = replicas_find(app, &stored->id);
    g_autoptr(GPtrArray) entries =
        replica ? NULL : store_tournament_entries(app->old->profile->store, &stored->id);
    if (replica || entries->len == 0 || hash_is_zero(&stored->id))
        return replica;

    replica = replicas_add(app, &stored->id);
    g_autoptr(GError) damage = NULL;
    for (guint i = 0; i < entries->len && !damage; i++)
        ledger_receive(replica->ledger, entries->pdata[i], &damage);
    if (damage)
        events_tell(app, EVENT_ERROR, _("A stored tournament is damaged. %s"), damage->message);
    replica->wanted = stored->notes.wanted;
    replica->changed_at = time_now() - age_of(stored);
    replica->run = replica->saved_run = stored->notes.run;
    replica->saved = replica->announced = replica->verdicts_told = replica_length(replica);
    replica->told_state = replica_tournament(replica)->state;
    replica->told_round = replica_tournament(replica)->round;
    return replica;
}

Replica *replicas_recall(App *app, const Hash *id)
{
    Replica *replica = replicas_find(app, id);
    g_autoptr(GPtrArray) stored = replica ? NULL : store_tournaments(app->old->profile->store);
    for (guint i = 0; !replica && i < stored->len; i++)
        if (hash_equal(&((StoredTournament *)stored->pdata[i])->id, id))
            replica = recall(app, stored->pdata[i]);
    return replica;
}

/* The latest is always among them, since a ruling or a record may still have to be passed on. */
void replicas_load(App *app)
{
    g_autoptr(GPtrArray) stored = store_tournaments(app->old->profile->store);
    for (guint i = 0; i < stored->len; i++) {
        const StoredTournament *one = stored->pdata[i];
        if (i == 0 || age_of(one) < RECENT_MS || (!one->finished && i < MAX_TOURNAMENTS))
            recall(app, one);
    }
}

static gboolean has_our_key(App *app, const Replica *replica)
{
    return replica_length(replica) > 0 &&
           key_equal(&replica_tournament(replica)->organiser, &app->old->self.key);
}

gboolean replica_is_ours(App *app, const Replica *replica)
{
    return has_our_key(app, replica) && !replica->made_elsewhere;
}

gboolean replica_is_a_clones(App *app, const Replica *replica)
{
    return has_our_key(app, replica) && replica->made_elsewhere;
}

gboolean replica_has_part_for(const Replica *replica, const Key *key)
{
    return replica_length(replica) > 0 &&
           (key_equal(&replica_tournament(replica)->organiser, key) ||
            tournament_find(replica_tournament(replica), key) != NOBODY);
}

static gboolean concerns_us(App *app, const Replica *replica)
{
    return !replica_is_a_clones(app, replica) &&
           (replica->wanted || replica_has_part_for(replica, &app->old->self.key));
}

Milliseconds replica_age(const Replica *replica)
{
    return MIN(time_now() - replica->changed_at, RECENT_MS);
}

/* The clock stands while the organiser is away. */
Milliseconds replica_run(App *app, const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (replica->director)
        return replica->director->run;
    gboolean runs = tournament->state == TOURNAMENT_RUNNING && !tournament->paused &&
                    roster_find(app, &tournament->organiser);
    return MAX(replica->run + (runs ? time_now() - replica->run_at : 0), tournament->run);
}

/* One that its organiser has abandoned must not stay in the lobby for ever. */
gboolean replica_is_listed(App *app, const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (replica_length(replica) == 0)
        return FALSE;
    if (replica_age(replica) < RECENT_MS)
        return TRUE;
    return tournament->state != TOURNAMENT_FINISHED &&
           (replica_is_ours(app, replica) || roster_find(app, &tournament->organiser));
}

gboolean replica_is_wanted(App *app, const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    int player = tournament_find(tournament, &app->old->self.key);
    const Entrant *self = player == NOBODY ? NULL : tournament_entrant(tournament, player);
    if (replica->wanted < 0 || tournament->state == TOURNAMENT_FINISHED ||
        !replica_is_listed(app, replica) || replica_is_a_clones(app, replica))
        return FALSE;
    if (self && self->status == ENTRANT_IN)
        return TRUE;
    return ledger_may_enter(tournament, &app->old->self.key, NULL) &&
           ((guint)replica->wanted > (self ? self->times_entered : 0) ||
            (self && self->status == ENTRANT_ABSENT));
}

Replica *replicas_admit(App *app, const Hash *id, const Key *source)
{
    GPtrArray *replicas = app->old->tournaments->replicas;
    guint strangers = 0, theirs = 0;
    Replica *spare = NULL;
    for (guint i = replicas->len; i-- > 0;) {
        Replica *replica = replicas->pdata[i];
        if (concerns_us(app, replica))
            continue;
        gboolean spent = replica_length(replica) > 0 &&
                         (replica_tournament(replica)->state == TOURNAMENT_FINISHED ||
                          !roster_find(app, &replica_tournament(replica)->organiser));
        strangers++;
        theirs += !spent && key_equal(&replica->source, source);
        spare = spent ? replica : spare;
    }
    if (hash_is_zero(id) || theirs >= MAX_TOURNAMENTS_PER_PEER ||
        (strangers >= MAX_TOURNAMENTS && !g_ptr_array_remove(replicas, spare)))
        return NULL;
    Replica *replica = replicas_add(app, id);
    replica->source = *source;
    replica->made_elsewhere = !clones_made_tournament(app, id);
    return replica;
}

void replica_save(App *app, Replica *replica)
{
    if (!concerns_us(app, replica) ||
        (replica->saved == replica_length(replica) && !replica->unsaved))
        return;
    TournamentNotes notes = {
        replica->wanted, {instant_now().boot, replica->changed_at}, replica_run(app, replica)};
    replica->saved_run = notes.run;
    replica->unsaved = !store_save_tournament(app->old->profile->store, replica_tournament(replica),
                                              notes, replica->ledger->entries, replica->saved);
    if (!replica->unsaved)
        replica->saved = replica_length(replica);
}

static gint newest_first(gconstpointer a, gconstpointer b)
{
    const Tournament *first = *(const Tournament *const *)a,
                     *second = *(const Tournament *const *)b;
    return (first->created < second->created) - (first->created > second->created);
}

const GPtrArray *tournaments_all(Tournaments *app)
{
    TournamentsState *all = app->old->tournaments;
    g_ptr_array_set_size(all->listed, 0);
    for (guint i = all->replicas->len; i-- > 0;)
        if (replica_is_listed(app, all->replicas->pdata[i]))
            g_ptr_array_add(all->listed, (gpointer)replica_tournament(all->replicas->pdata[i]));
    g_ptr_array_sort(all->listed, newest_first);
    return all->listed;
}

const Tournament *tournaments_find(Tournaments *app, const Hash *id)
{
    const Replica *replica = replicas_recall(app, id);
    return replica && replica_length(replica) > 0 ? replica_tournament(replica) : NULL;
}

static void past_free(gpointer data)
{
    g_free(((PastTournament *)data)->title);
    g_free(data);
}

GPtrArray *tournaments_past(Tournaments *app)
{
    GPtrArray *past = g_ptr_array_new_with_free_func(past_free);
    g_autoptr(GPtrArray) stored = store_tournaments(app->old->profile->store);
    for (guint i = 0; i < stored->len; i++) {
        StoredTournament *one = stored->pdata[i];
        const Replica *replica = replicas_find(app, &one->id);
        if (one->finished || !replica || !replica_is_listed(app, replica)) {
            PastTournament entry = {one->id, g_steal_pointer(&one->title), one->date};
            g_ptr_array_add(past, g_memdup2(&entry, sizeof entry));
        }
    }
    return past;
}

static const Tournament *find_unfinished(App *app, gboolean (*is)(App *, const Replica *))
{
    const GPtrArray *replicas = app->old->tournaments->replicas;
    for (guint i = replicas->len; i-- > 0;)
        if (replica_tournament(replicas->pdata[i])->state != TOURNAMENT_FINISHED &&
            is(app, replicas->pdata[i]))
            return replica_tournament(replicas->pdata[i]);
    return NULL;
}

const Tournament *tournaments_organised(Tournaments *app)
{
    return find_unfinished(app, replica_is_ours);
}

const Tournament *tournaments_last_organised(Tournaments *app)
{
    if (tournaments_organised(app))
        return tournaments_organised(app);
    g_autoptr(GPtrArray) stored = store_tournaments(app->old->profile->store);
    for (guint i = 0; i < stored->len; i++) {
        const Replica *replica = recall(app, stored->pdata[i]);
        if (replica && replica_is_ours(app, replica))
            return replica_tournament(replica);
    }
    return NULL;
}

const Tournament *tournaments_entered(Tournaments *app)
{
    return find_unfinished(app, replica_is_wanted);
}
