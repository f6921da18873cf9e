/* What any player may ask of the tournaments: to see them, to join and to leave. */
#include "src/app/tournaments/tournaments-private.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/store/tournaments.h"

#include <glib/gi18n.h>

static const Tournament *tournament_of(const Replica *replica)
{
    return replica && replica_length(replica) > 0 ? replica_tournament(replica) : NULL;
}

static gint newest_first(gconstpointer a, gconstpointer b)
{
    const Tournament *first = *(const Tournament *const *)a,
                     *second = *(const Tournament *const *)b;
    return (first->created < second->created) - (first->created > second->created);
}

GPtrArray *tournaments_listed(Tournaments *tournaments)
{
    const GPtrArray *all = tournaments->replicas.all;
    GPtrArray *listed = g_ptr_array_new();
    for (guint i = all->len; i-- > 0;)
        if (replica_is_listed(all->pdata[i]))
            g_ptr_array_add(listed, (gpointer)replica_tournament(all->pdata[i]));
    g_ptr_array_sort(listed, newest_first);
    return listed;
}

const Tournament *tournaments_find(Tournaments *tournaments, const Hash *id)
{
    return tournament_of(replicas_find(&tournaments->replicas, id));
}

const Tournament *tournaments_organised(Tournaments *tournaments)
{
    return tournament_of(replicas_organised(&tournaments->replicas));
}

const Tournament *tournaments_entered(Tournaments *tournaments)
{
    return tournament_of(replicas_entered(&tournaments->replicas));
}

static gboolean is_called(const Tournament *tournament, const char *text)
{
    const char *mark = strrchr(text, '#');
    if (mark && mark[1] && g_str_has_prefix(hash_hex(&tournament->id).text, mark + 1))
        return TRUE;
    g_autofree char *typed = text_skeleton(text), *title = text_skeleton(tournament->options.title);
    return g_str_equal(tournament->options.title, text) || (!mark && g_str_equal(typed, title));
}

/* One that is over is meant only if no other has the name. */
static const Tournament *find_called(const GPtrArray *all, const char *text, GError **error)
{
    g_autoptr(GString) choices = g_string_new(NULL);
    const Tournament *found = NULL, *finished = NULL;
    guint count = 0;
    for (guint i = all->len; i-- > 0;) {
        const Tournament *one = all->pdata[i];
        if (!is_called(one, text))
            continue;
        *(one->state == TOURNAMENT_FINISHED ? &finished : &found) = one;
        if (one->state != TOURNAMENT_FINISHED)
            g_string_append_printf(choices, "%s%s#%.8s (%s)", count++ ? ", " : "",
                                   one->options.title, hash_hex(&one->id).text,
                                   one->organiser_name);
    }
    g_autofree char *shown = text_force_name(text);
    if (count > 1)
        return fail_null(error, _("“%s” is ambiguous. Say which one: %s."), shown, choices->str);
    if (!found && !finished)
        return fail_null(error, _("There is no tournament called “%s”."), shown);
    return found ? found : finished;
}

const Tournament *tournaments_resolve(Tournaments *tournaments, const char *text, GError **error)
{
    g_autoptr(GPtrArray) all = tournaments_listed(tournaments);
    if (*text)
        return find_called(all, text, error);
    if (tournaments_organised(tournaments))
        return tournaments_organised(tournaments);
    if (tournaments_entered(tournaments))
        return tournaments_entered(tournaments);
    return all->len ? all->pdata[0] : fail_null(error, _("There is no tournament here."));
}

const Tournament *tournaments_recall(Tournaments *tournaments, const Hash *id)
{
    return tournament_of(replicas_recall(&tournaments->replicas, id));
}

const Tournament *tournaments_recall_last_organised(Tournaments *tournaments)
{
    return tournament_of(replicas_recall_last_organised(&tournaments->replicas));
}

static void past_free(gpointer data)
{
    g_free(((PastTournament *)data)->title);
    g_free(data);
}

GPtrArray *tournaments_past(Tournaments *tournaments)
{
    GPtrArray *past = g_ptr_array_new_with_free_func(past_free);
    g_autoptr(GPtrArray) stored = store_tournaments(settings_store(tournaments->services.settings));
    for (guint i = 0; i < stored->len; i++) {
        StoredTournament *one = stored->pdata[i];
        const Replica *replica = replicas_find(&tournaments->replicas, &one->id);
        if (one->finished || !replica || !replica_is_listed(replica)) {
            PastTournament entry = {one->id, g_steal_pointer(&one->title), one->date};
            g_ptr_array_add(past, g_memdup2(&entry, sizeof entry));
        }
    }
    return past;
}

OwnPart tournaments_own_part(Tournaments *tournaments, const Hash *id)
{
    const Replica *replica = replicas_find(&tournaments->replicas, id);
    if (!tournament_of(replica))
        return (OwnPart){.number = NOBODY};
    OwnPart part = {replica_is_ours(replica), replica_is_wanted(replica),
                    replica_own_number(replica)};
    part.game = part.plays ? replica_own_game(replica) : NULL;
    if (part.game) {
        PairingProgress progress = replica_progress(replica, part.game);
        part.game_is_live = progress.live;
        part.game_is_over = progress.over;
    }
    return part;
}

gboolean tournaments_may_join(Tournaments *tournaments, const Hash *id, GError **error)
{
    return entrant_may_join(&tournaments->replicas, replicas_find(&tournaments->replicas, id),
                            error);
}

gboolean tournaments_join(Tournaments *tournaments, const Hash *id, GError **error)
{
    return entrant_join(&tournaments->replicas, replicas_find(&tournaments->replicas, id), error);
}

gboolean tournaments_may_leave(Tournaments *tournaments, GError **error)
{
    return replicas_entered(&tournaments->replicas) ||
           fail(error, _("You are not playing in a tournament."));
}

gboolean tournaments_leave(Tournaments *tournaments, GError **error)
{
    if (!tournaments_may_leave(tournaments, error))
        return FALSE;
    entrant_leave(replicas_entered(&tournaments->replicas));
    return TRUE;
}

Milliseconds tournaments_round_countdown(Tournaments *tournaments, const Hash *id)
{
    const Replica *replica = replicas_find(&tournaments->replicas, id);
    return replica ? replica_countdown(replica) : -1;
}

Milliseconds tournaments_arena_time_left(Tournaments *tournaments, const Hash *id)
{
    const Replica *replica = replicas_find(&tournaments->replicas, id);
    const Tournament *tournament = replica ? replica_tournament(replica) : NULL;
    if (!replica || tournament->options.format != FORMAT_ARENA ||
        tournament->state != TOURNAMENT_RUNNING)
        return -1;
    return tournament_time_left(tournament, replica_run(replica));
}

void tournaments_follow_boards(Tournaments *tournaments, const Hash *id)
{
    boards_follow(tournaments->boards, id);
}

const Match *tournaments_board(Tournaments *tournaments, guint game_number)
{
    return boards_find(tournaments->boards, game_number);
}
