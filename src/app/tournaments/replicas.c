/* Which tournaments are held, shown and stored. */
#include "src/app/tournaments/private.h"
#include "src/store/tournaments.h"

#include <glib/gi18n.h>

Copy *copies_add(App *app, const Hash *id)
{
    Copy *copy = g_new0(Copy, 1);
    copy->ledger = ledger_new(id);
    copy->loaded_at = copy->run_at = time_now();
    copy->changed_at = time_now() - RECENT_MS;
    copy->heads = key_table_new(g_free);
    g_ptr_array_add(app->old->tournaments->copies, copy);
    return copy;
}

void copy_free(gpointer data)
{
    Copy *copy = data;
    ledger_free(copy->ledger);
    g_clear_pointer(&copy->rival, ledger_free);
    g_hash_table_unref(copy->heads);
    g_free(copy->director);
    g_free(copy);
}

Copy *copies_find(App *app, const Hash *id)
{
    const GPtrArray *copies = app->old->tournaments->copies;
    for (guint i = 0; i < copies->len; i++)
        if (hash_equal(&copy_tournament(copies->pdata[i])->id, id))
            return copies->pdata[i];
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
static Copy *recall(App *app, const StoredTournament *stored)
{
    Copy *copy = copies_find(app, &stored->id);
    g_autoptr(GPtrArray) entries =
        copy ? NULL : store_tournament_entries(app->old->profile->store, &stored->id);
    if (copy || entries->len == 0 || hash_is_zero(&stored->id))
        return copy;

    copy = copies_add(app, &stored->id);
    g_autoptr(GError) damage = NULL;
    for (guint i = 0; i < entries->len && !damage; i++)
        ledger_receive(copy->ledger, entries->pdata[i], &damage);
    if (damage)
        events_tell(app, EVENT_ERROR, _("A stored tournament is damaged. %s"), damage->message);
    copy->wanted = stored->notes.wanted;
    copy->changed_at = time_now() - age_of(stored);
    copy->run = copy->saved_run = stored->notes.run;
    copy->saved = copy->announced = copy->verdicts_told = copy_length(copy);
    copy->told_state = copy_tournament(copy)->state;
    copy->told_round = copy_tournament(copy)->round;
    return copy;
}

Copy *copies_recall(App *app, const Hash *id)
{
    Copy *copy = copies_find(app, id);
    g_autoptr(GPtrArray) stored = copy ? NULL : store_tournaments(app->old->profile->store);
    for (guint i = 0; !copy && i < stored->len; i++)
        if (hash_equal(&((StoredTournament *)stored->pdata[i])->id, id))
            copy = recall(app, stored->pdata[i]);
    return copy;
}

/* The latest is always among them, since a ruling or a record may still have to be passed on. */
void copies_load(App *app)
{
    g_autoptr(GPtrArray) stored = store_tournaments(app->old->profile->store);
    for (guint i = 0; i < stored->len; i++) {
        const StoredTournament *one = stored->pdata[i];
        if (i == 0 || age_of(one) < RECENT_MS || (!one->finished && i < MAX_TOURNAMENTS))
            recall(app, one);
    }
}

static gboolean has_our_key(App *app, const Copy *copy)
{
    return copy_length(copy) > 0 &&
           key_equal(&copy_tournament(copy)->organiser, &app->old->self.key);
}

gboolean copy_is_ours(App *app, const Copy *copy)
{
    return has_our_key(app, copy) && !copy->made_elsewhere;
}

gboolean copy_is_a_clones(App *app, const Copy *copy)
{
    return has_our_key(app, copy) && copy->made_elsewhere;
}

gboolean copy_has_part_for(const Copy *copy, const Key *key)
{
    return copy_length(copy) > 0 && (key_equal(&copy_tournament(copy)->organiser, key) ||
                                     tournament_find(copy_tournament(copy), key) != NOBODY);
}

static gboolean concerns_us(App *app, const Copy *copy)
{
    return !copy_is_a_clones(app, copy) &&
           (copy->wanted || copy_has_part_for(copy, &app->old->self.key));
}

Milliseconds copy_age(const Copy *copy)
{
    return MIN(time_now() - copy->changed_at, RECENT_MS);
}

/* The clock stands while the organiser is away. */
Milliseconds copy_run(App *app, const Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    if (copy->director)
        return copy->director->run;
    gboolean runs = tournament->state == TOURNAMENT_RUNNING && !tournament->paused &&
                    roster_find(app, &tournament->organiser);
    return MAX(copy->run + (runs ? time_now() - copy->run_at : 0), tournament->run);
}

/* One that its organiser has abandoned must not stay in the lobby for ever. */
gboolean copy_is_listed(App *app, const Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    if (copy_length(copy) == 0)
        return FALSE;
    if (copy_age(copy) < RECENT_MS)
        return TRUE;
    return tournament->state != TOURNAMENT_FINISHED &&
           (copy_is_ours(app, copy) || roster_find(app, &tournament->organiser));
}

gboolean copy_is_wanted(App *app, const Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    int player = tournament_find(tournament, &app->old->self.key);
    const Entrant *self = player == NOBODY ? NULL : tournament_entrant(tournament, player);
    if (copy->wanted < 0 || tournament->state == TOURNAMENT_FINISHED ||
        !copy_is_listed(app, copy) || copy_is_a_clones(app, copy))
        return FALSE;
    if (self && self->status == ENTRANT_IN)
        return TRUE;
    return ledger_may_enter(tournament, &app->old->self.key, NULL) &&
           ((guint)copy->wanted > (self ? self->times_entered : 0) ||
            (self && self->status == ENTRANT_ABSENT));
}

Copy *copies_admit(App *app, const Hash *id, const Key *source)
{
    GPtrArray *copies = app->old->tournaments->copies;
    guint strangers = 0, theirs = 0;
    Copy *spare = NULL;
    for (guint i = copies->len; i-- > 0;) {
        Copy *copy = copies->pdata[i];
        if (concerns_us(app, copy))
            continue;
        gboolean spent =
            copy_length(copy) > 0 && (copy_tournament(copy)->state == TOURNAMENT_FINISHED ||
                                      !roster_find(app, &copy_tournament(copy)->organiser));
        strangers++;
        theirs += !spent && key_equal(&copy->source, source);
        spare = spent ? copy : spare;
    }
    if (hash_is_zero(id) || theirs >= MAX_TOURNAMENTS_PER_PEER ||
        (strangers >= MAX_TOURNAMENTS && !g_ptr_array_remove(copies, spare)))
        return NULL;
    Copy *copy = copies_add(app, id);
    copy->source = *source;
    copy->made_elsewhere = !clones_made_tournament(app, id);
    return copy;
}

void copy_save(App *app, Copy *copy)
{
    if (!concerns_us(app, copy) || (copy->saved == copy_length(copy) && !copy->unsaved))
        return;
    TournamentNotes notes = {
        copy->wanted, {instant_now().boot, copy->changed_at}, copy_run(app, copy)};
    copy->saved_run = notes.run;
    copy->unsaved = !store_save_tournament(app->old->profile->store, copy_tournament(copy), notes,
                                           copy->ledger->entries, copy->saved);
    if (!copy->unsaved)
        copy->saved = copy_length(copy);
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
    for (guint i = all->copies->len; i-- > 0;)
        if (copy_is_listed(app, all->copies->pdata[i]))
            g_ptr_array_add(all->listed, (gpointer)copy_tournament(all->copies->pdata[i]));
    g_ptr_array_sort(all->listed, newest_first);
    return all->listed;
}

const Tournament *tournaments_find(Tournaments *app, const Hash *id)
{
    const Copy *copy = copies_recall(app, id);
    return copy && copy_length(copy) > 0 ? copy_tournament(copy) : NULL;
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
        const Copy *copy = copies_find(app, &one->id);
        if (one->finished || !copy || !copy_is_listed(app, copy)) {
            PastTournament entry = {one->id, g_steal_pointer(&one->title), one->date};
            g_ptr_array_add(past, g_memdup2(&entry, sizeof entry));
        }
    }
    return past;
}

static const Tournament *find_unfinished(App *app, gboolean (*is)(App *, const Copy *))
{
    const GPtrArray *copies = app->old->tournaments->copies;
    for (guint i = copies->len; i-- > 0;)
        if (copy_tournament(copies->pdata[i])->state != TOURNAMENT_FINISHED &&
            is(app, copies->pdata[i]))
            return copy_tournament(copies->pdata[i]);
    return NULL;
}

const Tournament *tournaments_organised(Tournaments *app)
{
    return find_unfinished(app, copy_is_ours);
}

const Tournament *tournaments_last_organised(Tournaments *app)
{
    if (tournaments_organised(app))
        return tournaments_organised(app);
    g_autoptr(GPtrArray) stored = store_tournaments(app->old->profile->store);
    for (guint i = 0; i < stored->len; i++) {
        const Copy *copy = recall(app, stored->pdata[i]);
        if (copy && copy_is_ours(app, copy))
            return copy_tournament(copy);
    }
    return NULL;
}

const Tournament *tournaments_entered(Tournaments *app)
{
    return find_unfinished(app, copy_is_wanted);
}
