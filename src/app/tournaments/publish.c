#include "src/app/tournaments/publish.h"

#include "src/app/tournaments/words.h"

#include <glib/gi18n.h>

static gboolean has_new_result(const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    for (guint i = 0; i < tournament->games->len; i++)
        if (tournament_game(tournament, i)->decided_at >= replica->told)
            return TRUE;
    return FALSE;
}

/* Entries are news only to the organiser, and a start only if no round follows at once. */
static gboolean has_progressed(const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (tournament->state == TOURNAMENT_OPEN)
        return replica_is_ours(replica);
    if (tournament->state == TOURNAMENT_FINISHED)
        return replica->told_state != TOURNAMENT_FINISHED || has_new_result(replica);
    if (tournament->paused != replica->told_paused)
        return TRUE;
    return tournament->options.format == FORMAT_ARENA ? tournament->state != replica->told_state
                                                      : tournament->round != replica->told_round;
}

/* Perhaps nothing. */
static char *describe_change(const Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (replica->told_listed && !has_progressed(replica))
        return tournament_awaits_next(tournament) && !replica->told_awaiting &&
                       replica_is_ours(replica)
                   ? g_strdup_printf(_("Round %d is complete."), tournament->round)
                   : g_strdup("");
    if (tournament->state == TOURNAMENT_FINISHED)
        return words_of_end(tournament);
    g_autofree char *options = words_of_options(&tournament->options);
    g_autofree char *progress = words_of_progress(tournament);
    if (replica->told_listed)
        return g_strjoin(" · ", tournament->options.title, progress, NULL);
    /* Translators: the organiser, the tournament's name, its format and game, and its progress */
    return g_strdup_printf(_("%s is running the tournament “%s”: %s · %s"),
                           tournament->organiser_name, tournament->options.title, options,
                           progress);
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

/* A ruling or a forfeit is told when it comes, and the end of the tournament is not about us. */
void replica_stop_game(const Replica *replica, const PairedGame *paired)
{
    Pairing pairing = replica_pairing(replica, paired);
    g_autofree char *why =
        words_of_verdict(replica_tournament(replica), replica_own_number(replica), paired);
    if (paired_stop(games_over_network(replica->services->games), &pairing, why) &&
        paired->decided_at == 0)
        events_tell(replica->services->events, EVENT_NOTICE, "%s", why);
}

/* It is no longer live if the opponent had the news first. */
static void stop_game_on_board(const Replica *replica)
{
    const Session *board = games_session(replica->services->games);
    gboolean ours = board && session_opponent(board) && session_state(board) != SESSION_OVER;
    const PairedGame *paired =
        ours ? ledger_game_of(replica_tournament(replica), match_header(session_match(board)))
             : NULL;
    if (paired && paired != replica_own_game(replica))
        replica_stop_game(replica, paired);
}

static void tell_verdicts(Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    int self = replica_own_number(replica);
    guint first = MAX(replica->verdicts_told, 1);
    replica->verdicts_told = replica_length(replica);
    for (guint i = 0; self != NOBODY && i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        if (paired->decided_at < first || paired_game_seat_of(paired, self) == COLOUR_NONE)
            continue;
        g_autofree char *verdict =
            words_of_verdict(replica_tournament(replica), replica_own_number(replica), paired);
        g_autofree char *round = g_strdup_printf(_("Round %d"), paired->round);
        gboolean arena = tournament->options.format == FORMAT_ARENA;
        events_emit(replica->services->events, (Event){EVENT_NOTICE, .tournament = tournament},
                    "%s · %s%s%s", tournament->options.title, arena ? "" : round,
                    arena ? "" : " · ", verdict);
        replica->reminded_at = 0;
    }
}

static void notice_pairing(Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    const PairedGame *paired = tournament_latest_game(tournament, replica_own_number(replica));
    gboolean is_new =
        paired && paired->number >= replica->games_seen && tournament->state == TOURNAMENT_RUNNING;
    replica->games_seen = tournament->games->len;
    if (is_new || !paired || (!paired->final && !replica_own_game(replica)))
        replica->reminded_at = 0;
    if (!is_new || replica_is_a_clones(replica) ||
        (paired->basis != BASIS_PENDING && paired->basis != BASIS_BYE))
        return;
    replica->starts_at = time_now() + MAX(replica_countdown(replica), 0);
    g_autofree char *text =
        words_of_pairing(replica_tournament(replica), replica_own_number(replica), paired);
    if (paired->basis == BASIS_BYE || !replica_progress(replica, paired).exists)
        events_emit(replica->services->events, (Event){EVENT_PAIRED, .tournament = tournament},
                    "%s", text);
}

void replica_publish(Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    gboolean listed = replica_is_listed(replica);
    replica->unsaved |= listed && !replica->told_listed && replica->told > 0;
    replica_save(replica);
    if (replica->told == replica_length(replica) && (replica->told_listed || !listed))
        return;
    tournament_debug("%.8s: %u entries, %s%s, round %d, %u games pending",
                     hash_hex(&tournament->id).text, replica_length(replica),
                     tournament_state_word(tournament->state), tournament->paused ? ", paused" : "",
                     tournament->round, tournament_count_pending(tournament));
    time_countdown(replica);
    stop_game_on_board(replica);

    g_autofree char *text = describe_change(replica);
    replica->told = replica_length(replica);
    replica->told_round = tournament->round;
    replica->told_state = tournament->state;
    replica->told_paused = tournament->paused;
    replica->told_awaiting = tournament_awaits_next(tournament);
    replica->told_listed = listed;
    if (listed)
        events_emit(replica->services->events, (Event){EVENT_TOURNAMENT, .tournament = tournament},
                    "%s", text);
    tell_verdicts(replica);
    if (listed)
        notice_pairing(replica);
}
