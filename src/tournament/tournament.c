#include "src/tournament/tournament.h"

int tournament_find(const Tournament *tournament, const Key *key)
{
    for (int player = 0; player < (int)tournament->entrants->len; player++)
        if (key_equal(&tournament_entrant(tournament, player)->key, key))
            return player;
    return NOBODY;
}

gboolean tournament_has_in(const Tournament *tournament, const Key *key)
{
    int player = tournament_find(tournament, key);
    return player != NOBODY && tournament_entrant(tournament, player)->status == ENTRANT_IN;
}

int tournament_count_in(const Tournament *tournament)
{
    int count = 0;
    for (int player = 0; player < (int)tournament->entrants->len; player++)
        count += tournament_entrant(tournament, player)->status == ENTRANT_IN;
    return count;
}

guint tournament_count_pending(const Tournament *tournament)
{
    guint count = 0;
    for (guint i = 0; i < tournament->games->len; i++)
        count += tournament_game(tournament, i)->basis == BASIS_PENDING;
    return count;
}

gboolean tournament_awaits_next(const Tournament *tournament)
{
    return tournament->options.manual && tournament->state == TOURNAMENT_RUNNING &&
           tournament->round > 0 && tournament->round != tournament->rounds &&
           tournament_count_pending(tournament) == 0;
}

const PairedGame *tournament_latest_game(const Tournament *tournament, int player)
{
    for (guint i = tournament->games->len; i-- > 0;)
        if (paired_game_seat_of(tournament_game(tournament, i), player) != COLOUR_NONE)
            return tournament_game(tournament, i);
    return NULL;
}

const PairedGame *tournament_pending_game(const Tournament *tournament, int player)
{
    const PairedGame *paired = tournament_latest_game(tournament, player);
    return paired && paired->basis == BASIS_PENDING ? paired : NULL;
}

Milliseconds tournament_time_left(const Tournament *tournament, Milliseconds run)
{
    return MAX((Milliseconds)tournament->options.minutes * 60000 - run, 0);
}

PairedGame paired_game_without_ruling(const PairedGame *paired)
{
    PairedGame plain = *paired;
    if (paired->game) {
        plain.basis = paired->final ? BASIS_RECORD : BASIS_CLAIM;
        plain.winner = paired->played;
    } else if (paired->basis == BASIS_RULING) {
        plain.basis = paired->forfeited ? BASIS_FORFEIT : BASIS_PENDING;
        plain.winner = paired->forfeited ? paired->by_forfeit : WINNER_NONE;
    }
    return plain;
}

const char *tournament_state_word(TournamentState state)
{
    static const char *const words[] = {"open", "running", "finished"};
    return words[state];
}
