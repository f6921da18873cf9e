#include "src/tournament/director.h"

#include "src/tournament/pairing.h"

enum {
    ROUND_COUNTDOWN_SECONDS = 10,
    PROMPT_COUNTDOWN_SECONDS = 5, /* in an arena, and when the organiser has just said so */
};

void director_init(Director *director, const Tournament *tournament, Milliseconds run,
                   Milliseconds now)
{
    *director = (Director){.run = MAX(run, tournament->run)};
    roll_init(&director->roll, tournament, now);
    for (int player = 0; player < MAX_ENTRANTS; player++)
        director->witnesses[player].bout = NO_GAME;
    for (guint i = 0; i < tournament->bouts->len; i++) {
        const Bout *bout = tournament_bout(tournament, i);
        Witness *witness = &director->witnesses[bout->pair.players[COLOUR_BLACK]];
        *witness = witness_new(bout, now);
        witness->unknown = TRUE;
    }
}

const Witness *director_witness(const Director *director, const Bout *bout)
{
    const Witness *witness = &director->witnesses[bout->pair.players[COLOUR_BLACK]];
    return bout->basis == BASIS_PENDING && witness->bout == bout->number &&
                   witness->decided_at == bout->decided_at
               ? witness
               : NULL;
}

static Witness *attend(Director *director, const Bout *bout, Milliseconds now)
{
    Witness *witness = &director->witnesses[bout->pair.players[COLOUR_BLACK]];
    if (!director_witness(director, bout))
        *witness = witness_new(bout, now);
    return witness;
}

void director_hear(Director *director, const Tournament *tournament, int player,
                   PlayerReport report, gboolean elsewhere, Milliseconds now)
{
    const Bout *bout = tournament_pending_bout(tournament, player);
    roll_hear(&director->roll, player, report, elsewhere, now);
    if (bout)
        witness_hear(attend(director, bout, now), &director->roll, bout_seat_of(bout, player));
}

/* Otherwise every round would wait for them. */
static gboolean decide_absence(const Roll *roll, const Tournament *tournament, Minute *minute)
{
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Presence *one = &roll->players[player];
        if (tournament_entrant(tournament, player)->status == ENTRANT_IN &&
            roll_silence(roll, MAX(one->heard_at, one->entered_at)) >= NO_SHOW_MS) {
            *minute = (Minute){MINUTE_LEAVE, .player = player, .status = ENTRANT_ABSENT};
            return TRUE;
        }
    }
    return FALSE;
}

static void fill_round(const Tournament *tournament, const GArray *pairs, int countdown,
                       Minute *minute)
{
    *minute = (Minute){MINUTE_ROUND, .pair_count = pairs->len};
    for (guint i = 0; i < pairs->len; i++) {
        minute->pairs[i] = g_array_index(pairs, Pair, i);
        const int *players = minute->pairs[i].players;
        if (players[COLOUR_WHITE] != NOBODY &&
            (!tournament_entrant(tournament, players[COLOUR_BLACK])->bot ||
             !tournament_entrant(tournament, players[COLOUR_WHITE])->bot))
            minute->countdown = countdown;
    }
}

/* Whether the player is free for a game, or will be after the one that they have. */
static gboolean is_at_hand(const Roll *roll, const Tournament *tournament, int player)
{
    const Presence *one = &roll->players[player];
    const Bout *bout = one->present ? tournament_latest_bout(tournament, player) : NULL;
    if (bout && bout->basis == BASIS_PENDING)
        return TRUE;
    return one->present && one->report.bout == (bout ? bout->number : NO_GAME) &&
           (one->report.doing == DOING_READY || one->report.doing == DOING_ENDED);
}

static gboolean decide_arena(const Director *director, const Ledger *ledger, Minute *minute)
{
    const Tournament *tournament = &ledger->tournament;
    if (tournament_time_left(tournament, director->run) == 0 || ledger_is_nearly_full(ledger)) {
        *minute = (Minute){MINUTE_CLOSE};
        return tournament_count_pending(tournament) == 0;
    }

    gboolean at_hand[MAX_ENTRANTS];
    int waiting = 0;
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        at_hand[player] = is_at_hand(&director->roll, tournament, player);
        waiting += at_hand[player] && !tournament_pending_bout(tournament, player);
    }
    if (waiting < 2)
        return FALSE;
    g_autoptr(GArray) pairs = pairing_make(tournament, at_hand);
    fill_round(tournament, pairs, PROMPT_COUNTDOWN_SECONDS, minute);
    return pairs->len > 0;
}

static gboolean decide_round(Director *director, const Ledger *ledger, Minute *minute)
{
    const Tournament *tournament = &ledger->tournament;
    gboolean due =
        !tournament->charter.manual || tournament->round == 0 || director->round_is_wanted;
    if (tournament_count_pending(tournament) > 0)
        return FALSE;
    *minute = (Minute){MINUTE_CLOSE};
    if ((tournament->rounds && tournament->round >= tournament->rounds) ||
        ledger_is_nearly_full(ledger) ||
        (due && decide_absence(&director->roll, tournament, minute)))
        return TRUE;
    if (tournament_count_in(tournament) < 2)
        return FALSE;

    g_autoptr(GArray) pairs = pairing_make(tournament, NULL);
    if (pairs->len == 0)
        return TRUE;
    director->round_is_wanted = FALSE;
    fill_round(tournament, pairs,
               tournament->charter.manual ? PROMPT_COUNTDOWN_SECONDS : ROUND_COUNTDOWN_SECONDS,
               minute);
    return due;
}

gboolean director_decide(Director *director, const Ledger *ledger, Milliseconds now, Minute *minute)
{
    const Tournament *tournament = &ledger->tournament;
    Milliseconds passed = roll_take(&director->roll, tournament, now);
    if (tournament->state != TOURNAMENT_RUNNING)
        return FALSE;
    director->run = MAX(director->run + (tournament->paused ? 0 : passed), tournament->run);
    for (guint i = 0; i < tournament->bouts->len; i++) {
        const Bout *bout = tournament_bout(tournament, i);
        if (bout->basis != BASIS_PENDING)
            continue;
        Witness *witness = attend(director, bout, now);
        Winner winner;
        witness_observe(witness, &director->roll);
        if (witness_forfeits(witness, &director->roll, tournament, &winner)) {
            *minute =
                (Minute){MINUTE_FORFEIT, .bout = i, .winner = winner, .begun = witness->began};
            return TRUE;
        }
    }
    if (tournament->paused)
        return FALSE;
    return tournament->charter.format == FORMAT_ARENA ? decide_arena(director, ledger, minute)
                                                      : decide_round(director, ledger, minute);
}

/* Without the other's signature, a player could have changed their own last move. So such a record
 * counts only if its sender gains nothing by it: they lost, or a forfeit gives them as much. */
gboolean director_accepts(const Director *director, const Bout *bout, const Match *match,
                          Colour sender)
{
    Outcome outcome = match_outcome(match);
    Colour other = colour_other(sender);
    if (bout->final || outcome.winner == WINNER_NONE)
        return FALSE;
    if (outcome.standing == STANDING_FINAL || bout->game)
        return outcome.standing == STANDING_FINAL;
    if (bout->basis != BASIS_PENDING && outcome.winner == bout->winner)
        return TRUE;
    if (match_claim(match))
        return FALSE;
    const Witness *witness = director_witness(director, bout);
    return outcome.winner == (Winner)other ||
           (bout->basis == BASIS_FORFEIT && bout->winner == (Winner)sender) ||
           (witness && witness_absence(witness, &director->roll, other) >= ABSENCE_MS);
}
