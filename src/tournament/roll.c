#include "src/tournament/roll.h"

static void note_entries(Roll *roll, const Tournament *tournament, Milliseconds now)
{
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Entrant *entrant = tournament_entrant(tournament, player);
        Presence *one = &roll->players[player];
        if (one->times_entered == entrant->times_entered)
            continue;
        one->times_entered = entrant->times_entered;
        one->entered_at = now;
        if (!one->present)
            one->elsewhere = entrant->elsewhere;
    }
}

void roll_init(Roll *roll, const Tournament *tournament, Milliseconds now)
{
    *roll = (Roll){.looked_at = now, .counts_from = now, .counts_until = now};
    note_entries(roll, tournament, now);
    for (int player = 0; player < (int)tournament->entrants->len; player++)
        roll->players[player].lost_until = now + ROLL_LOSS_MS;
}

static void lose_touch(Presence *one, Milliseconds now)
{
    if (one->in_touch)
        one->lost_until = now + ROLL_LOSS_MS;
    one->in_touch = FALSE;
}

void roll_hear(Roll *roll, int player, PlayerReport report, gboolean elsewhere, Milliseconds now)
{
    Presence *one = &roll->players[player];
    one->present = TRUE;
    one->elsewhere = elsewhere;
    one->report = report;
    one->heard_at = now;
    if (report.silent) {
        lose_touch(one, now);
    } else {
        one->in_touch = TRUE;
        one->touched_at = now;
    }
}

void roll_lose(Roll *roll, int player, Milliseconds now)
{
    Presence *one = &roll->players[player];
    lose_touch(one, now);
    one->present = FALSE;
}

/* Those on other machines who are in, or have left with a game to finish. Returns how many. */
static int list_company(const Roll *roll, const Tournament *tournament, int *company)
{
    int count = 0;
    for (int player = 0; player < (int)tournament->entrants->len; player++)
        if (roll->players[player].elsewhere &&
            (tournament_entrant(tournament, player)->status == ENTRANT_IN ||
             tournament_pending_game(tournament, player)))
            company[count++] = player;
    return count;
}

static gboolean is_most(int missing, int all)
{
    return missing >= 2 && 2 * missing > all;
}

/* It begins with those who were lost together, and lasts while most of those whom we had then are
 * missing. */
static gboolean has_lost_most(Roll *roll, const int *company, int count, Milliseconds now)
{
    int awaited = 0, still_missing = 0, present = 0, just_lost = 0;
    for (int i = 0; i < count; i++) {
        const Presence *one = &roll->players[company[i]];
        awaited += one->awaited;
        still_missing += one->awaited && !one->in_touch;
        present += one->in_touch;
        just_lost += !one->in_touch && now < one->lost_until;
    }
    if (is_most(still_missing, awaited))
        return TRUE;
    gboolean lost = is_most(just_lost, just_lost + present);
    for (int i = 0; i < count; i++) {
        Presence *one = &roll->players[company[i]];
        one->awaited = lost && (one->in_touch || now < one->lost_until);
    }
    return lost;
}

/* Until a link is given up, the organiser cannot tell that it has been cut off. So silence counts
 * only up to the last word from another machine. */
static Hold find_hold(Roll *roll, const Tournament *tournament, Milliseconds now)
{
    int company[MAX_ENTRANTS], count = list_company(roll, tournament, company);
    gboolean offline = FALSE, alone = count > 0;
    Milliseconds heard_at = roll->counts_from;
    for (int i = 0; i < count; i++) {
        const Presence *one = &roll->players[company[i]];
        offline |= one->unplugged;
        alone &= !one->in_touch;
        heard_at = MAX(heard_at, one->touched_at);
    }
    Hold cause = offline ? HOLD_OFFLINE : alone ? HOLD_ALONE : HOLD_NONE;
    if (roll->waived != cause)
        roll->waived = HOLD_NONE;
    roll->counts_until = count == 0 || (alone && roll->waived != HOLD_NONE) ? now : heard_at;

    gboolean lost_most = has_lost_most(roll, company, count, now);
    if (cause != roll->waived)
        return cause;
    return lost_most ? HOLD_LOST_MOST : HOLD_NONE;
}

Milliseconds roll_take(Roll *roll, const Tournament *tournament, Milliseconds now)
{
    Milliseconds gap = now - roll->looked_at;
    gboolean was_away = gap > ROLL_GAP_MS;
    roll->looked_at = now;
    if (was_away)
        roll->waived = HOLD_NONE;
    note_entries(roll, tournament, now);
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        Presence *one = &roll->players[player];
        if (was_away && one->lost_until > now - gap)
            one->lost_until += gap;
        if (now - one->heard_at >= REPORT_LASTS_MS)
            roll_lose(roll, player, now);
    }

    if (roll->hold == HOLD_NONE)
        roll->held_since = now;
    roll->hold = find_hold(roll, tournament, now);
    if (was_away || roll->hold != HOLD_NONE || tournament->state != TOURNAMENT_RUNNING ||
        tournament->paused)
        roll->counts_from = now;
    return was_away ? 0 : gap;
}

void roll_go_on(Roll *roll)
{
    roll->waived = roll->hold;
    roll->hold = HOLD_NONE;
    for (int player = 0; player < MAX_ENTRANTS; player++) {
        roll->players[player].awaited = FALSE;
        roll->players[player].lost_until = 0;
    }
}

Milliseconds roll_silence(const Roll *roll, Milliseconds since)
{
    return MAX(roll->counts_until - MAX(since, roll->counts_from), 0);
}
