#include "src/tournament/director.h"

#include "src/tournament/pairing/pairing.h"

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
        director->witnesses[player].game_number = NO_GAME;
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        Witness *witness = &director->witnesses[paired->pair.players[COLOUR_BLACK]];
        *witness = witness_new(paired, now);
        witness->unknown = TRUE;
    }
}

const Witness *director_witness(const Director *director, const PairedGame *paired)
{
    const Witness *witness = &director->witnesses[paired->pair.players[COLOUR_BLACK]];
    return paired->basis == BASIS_PENDING && witness->game_number == paired->number &&
                   witness->decided_at == paired->decided_at
               ? witness
               : NULL;
}

static Witness *attend(Director *director, const PairedGame *paired, Milliseconds now)
{
    Witness *witness = &director->witnesses[paired->pair.players[COLOUR_BLACK]];
    if (!director_witness(director, paired))
        *witness = witness_new(paired, now);
    return witness;
}

void director_hear(Director *director, const Tournament *tournament, int player,
                   PlayerReport report, gboolean elsewhere, Milliseconds now)
{
    const PairedGame *paired = tournament_pending_game(tournament, player);
    roll_hear(&director->roll, player, report, elsewhere, now);
    if (paired)
        witness_hear(attend(director, paired, now), &director->roll,
                     paired_game_seat_of(paired, player));
}

/* Otherwise every round would wait for them. */
static gboolean decide_absence(const Roll *roll, const Tournament *tournament, LedgerEntry *entry)
{
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Presence *one = &roll->players[player];
        if (tournament_entrant(tournament, player)->status == ENTRANT_IN &&
            roll_silence(roll, MAX(one->heard_at, one->entered_at)) >= NO_SHOW_MS) {
            *entry = (LedgerEntry){LEDGER_LEAVE, .player = player, .status = ENTRANT_ABSENT};
            return TRUE;
        }
    }
    return FALSE;
}

static void fill_round(const Tournament *tournament, const GArray *pairs, int countdown,
                       LedgerEntry *entry)
{
    *entry = (LedgerEntry){LEDGER_ROUND, .pair_count = pairs->len};
    for (guint i = 0; i < pairs->len; i++) {
        entry->pairs[i] = g_array_index(pairs, Pair, i);
        const int *players = entry->pairs[i].players;
        if (players[COLOUR_WHITE] != NOBODY &&
            (!tournament_entrant(tournament, players[COLOUR_BLACK])->bot ||
             !tournament_entrant(tournament, players[COLOUR_WHITE])->bot))
            entry->countdown = countdown;
    }
}

/* Whether the player is free for a game, or will be after the one that they have. */
static gboolean is_at_hand(const Roll *roll, const Tournament *tournament, int player)
{
    const Presence *one = &roll->players[player];
    const PairedGame *paired = one->present ? tournament_latest_game(tournament, player) : NULL;
    if (paired && paired->basis == BASIS_PENDING)
        return TRUE;
    return one->present && one->report.game_number == (paired ? paired->number : NO_GAME) &&
           (one->report.state == REPORTED_READY || one->report.state == REPORTED_ENDED);
}

static gboolean decide_arena(const Director *director, const Ledger *ledger, LedgerEntry *entry)
{
    const Tournament *tournament = &ledger->tournament;
    if (tournament_time_left(tournament, director->run) == 0 || ledger_is_nearly_full(ledger)) {
        *entry = (LedgerEntry){LEDGER_CLOSE};
        return tournament_count_pending(tournament) == 0;
    }

    gboolean at_hand[MAX_ENTRANTS];
    int waiting = 0;
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        at_hand[player] = is_at_hand(&director->roll, tournament, player);
        waiting += at_hand[player] && !tournament_pending_game(tournament, player);
    }
    if (waiting < 2)
        return FALSE;
    g_autoptr(GArray) pairs = pairing_make(tournament, at_hand);
    fill_round(tournament, pairs, PROMPT_COUNTDOWN_SECONDS, entry);
    return pairs->len > 0;
}

static gboolean decide_round(Director *director, const Ledger *ledger, LedgerEntry *entry)
{
    const Tournament *tournament = &ledger->tournament;
    gboolean due =
        !tournament->options.manual || tournament->round == 0 || director->round_is_wanted;
    if (tournament_count_pending(tournament) > 0)
        return FALSE;
    *entry = (LedgerEntry){LEDGER_CLOSE};
    if ((tournament->rounds && tournament->round >= tournament->rounds) ||
        ledger_is_nearly_full(ledger) ||
        (due && decide_absence(&director->roll, tournament, entry)))
        return TRUE;
    if (tournament_count_in(tournament) < 2)
        return FALSE;

    g_autoptr(GArray) pairs = pairing_make(tournament, NULL);
    if (pairs->len == 0)
        return TRUE;
    director->round_is_wanted = FALSE;
    fill_round(tournament, pairs,
               tournament->options.manual ? PROMPT_COUNTDOWN_SECONDS : ROUND_COUNTDOWN_SECONDS,
               entry);
    return due;
}

gboolean director_decide(Director *director, const Ledger *ledger, Milliseconds now,
                         LedgerEntry *entry)
{
    const Tournament *tournament = &ledger->tournament;
    Milliseconds passed = roll_take(&director->roll, tournament, now);
    if (tournament->state != TOURNAMENT_RUNNING)
        return FALSE;
    director->run = MAX(director->run + (tournament->paused ? 0 : passed), tournament->run);
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        if (paired->basis != BASIS_PENDING)
            continue;
        Witness *witness = attend(director, paired, now);
        Winner winner;
        witness_observe(witness, &director->roll);
        if (witness_forfeits(witness, &director->roll, tournament, &winner)) {
            *entry = (LedgerEntry){LEDGER_FORFEIT, .game_number = i, .winner = winner,
                                   .begun = witness->began};
            return TRUE;
        }
    }
    if (tournament->paused)
        return FALSE;
    return tournament->options.format == FORMAT_ARENA ? decide_arena(director, ledger, entry)
                                                      : decide_round(director, ledger, entry);
}

/* Without the other's signature, a player could have changed their own last move. So such a record
 * counts only if its sender gains nothing by it: they lost, or a forfeit gives them as much. */
gboolean director_accepts(const Director *director, const PairedGame *paired, const Match *match,
                          Colour sender)
{
    Outcome outcome = match_outcome(match);
    Colour other = colour_other(sender);
    if (paired->final || outcome.winner == WINNER_NONE)
        return FALSE;
    if (outcome.standing == STANDING_FINAL || paired->game)
        return outcome.standing == STANDING_FINAL;
    if (paired->basis != BASIS_PENDING && outcome.winner == paired->winner)
        return TRUE;
    if (match_claim(match))
        return FALSE;
    const Witness *witness = director_witness(director, paired);
    return outcome.winner == (Winner)other ||
           (paired->basis == BASIS_FORFEIT && paired->winner == (Winner)sender) ||
           (witness && witness_absence(witness, &director->roll, other) >= ABSENCE_MS);
}
