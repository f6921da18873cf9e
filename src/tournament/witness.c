#include "src/tournament/witness.h"

enum { PATIENCE_MS = 20000 }; /* for a link to come back, or a signature to arrive */

Witness witness_new(const PairedGame *paired, Milliseconds now)
{
    return (Witness){paired->number,           paired->decided_at, paired->pair,
                     .reached_at = {now, now}, .seen_at = now,     .troubled_at = now};
}

static const Presence *presence_of(const Witness *witness, const Roll *roll, Colour seat)
{
    return &roll->players[witness->pair.players[seat]];
}

/* What they last said of this game, however long ago. */
static PlayerReport last_report(const Witness *witness, const Roll *roll, Colour seat)
{
    PlayerReport report = presence_of(witness, roll, seat)->report;
    return report.game_number == witness->game_number ? report : (PlayerReport){NO_GAME};
}

static gboolean is_reached(const Witness *witness, const Roll *roll, Colour seat)
{
    return presence_of(witness, roll, seat)->present &&
           last_report(witness, roll, seat).state >= REPORTED_READY;
}

/* One who is cut off from the organiser alone still plays, as their opponent can tell. */
void witness_hear(Witness *witness, const Roll *roll, Colour seat)
{
    PlayerReport report = last_report(witness, roll, seat);
    Milliseconds now = presence_of(witness, roll, seat)->heard_at;
    if (report.state >= REPORTED_READY) {
        witness->reached_at[seat] = now;
        witness->unknown = FALSE;
    }
    if (report.state == REPORTED_PLAYING && report.reaches)
        witness->reached_at[colour_other(seat)] = now;
    witness->began |= report.state >= REPORTED_PLAYING;
}

Milliseconds witness_absence(const Witness *witness, const Roll *roll, Colour seat)
{
    Colour other = colour_other(seat);
    if (!is_reached(witness, roll, other))
        return 0;
    Milliseconds until = MIN(presence_of(witness, roll, other)->heard_at, roll->counts_until);
    return MAX(until - MAX(witness->reached_at[seat], roll->counts_from), 0);
}

static gboolean may_go_on_unseen(const Witness *witness, const Roll *roll)
{
    return (witness->began || witness->unknown) && !is_reached(witness, roll, COLOUR_BLACK) &&
           !is_reached(witness, roll, COLOUR_WHITE);
}

static Trouble find_trouble(const Witness *witness, const Roll *roll)
{
    PlayerReport black = last_report(witness, roll, COLOUR_BLACK);
    PlayerReport white = last_report(witness, roll, COLOUR_WHITE);
    if (roll->counts_from == roll->looked_at)
        return TROUBLE_NONE;
    if (may_go_on_unseen(witness, roll))
        return TROUBLE_STALLED;
    if (!is_reached(witness, roll, COLOUR_BLACK) || !is_reached(witness, roll, COLOUR_WHITE))
        return TROUBLE_NONE;
    if (!black.reaches && !white.reaches)
        return TROUBLE_UNREACHABLE;
    if (black.state == REPORTED_ENDED || white.state == REPORTED_ENDED)
        return TROUBLE_UNCONFIRMED;
    return witness->began ? TROUBLE_NONE : TROUBLE_STALLED;
}

void witness_observe(Witness *witness, const Roll *roll)
{
    Milliseconds now = roll->looked_at;
    if (may_go_on_unseen(witness, roll))
        witness->reached_at[COLOUR_BLACK] = witness->reached_at[COLOUR_WHITE] = now;
    else
        witness->seen_at = now;

    Trouble trouble = find_trouble(witness, roll);
    if (trouble != witness->trouble)
        witness->troubled_at = now;
    witness->trouble = trouble;
}

Trouble witness_trouble(const Witness *witness, Milliseconds now)
{
    Milliseconds wait = witness->trouble == TROUBLE_STALLED ? NO_SHOW_MS : PATIENCE_MS;
    return now - witness->troubled_at >= wait ? witness->trouble : TROUBLE_NONE;
}

/* Both clocks, with an increment for every point of the board. */
static Milliseconds longest_game(const Terms *terms)
{
    return 2 * terms->clock + terms->increment * terms->size * terms->size;
}

/* Leaving gives up a game that the player says has not begun. */
static gboolean has_given_up(const Witness *witness, const Roll *roll, const Tournament *tournament,
                             Colour seat)
{
    EntrantStatus status = tournament_entrant(tournament, witness->pair.players[seat])->status;
    return status == ENTRANT_REMOVED ||
           (status != ENTRANT_IN && !witness->began &&
            last_report(witness, roll, seat).state != REPORTED_UNKNOWN);
}

static gboolean has_stayed_away(const Witness *witness, const Roll *roll, Colour seat)
{
    Colour other = colour_other(seat);
    if (!is_reached(witness, roll, other))
        return roll_silence(roll, witness->reached_at[seat]) >= NO_SHOW_MS;
    return witness_absence(witness, roll, seat) >=
           (last_report(witness, roll, other).claims ? ABSENCE_MS : NO_SHOW_MS);
}

gboolean witness_forfeits(const Witness *witness, const Roll *roll, const Tournament *tournament,
                          Winner *winner)
{
    const Terms *terms = &tournament->options.terms;
    gboolean out[2], abandoned = terms->clock > 0 && roll_silence(roll, witness->seen_at) >=
                                                         NO_SHOW_MS + longest_game(terms);
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        out[seat] = abandoned || has_given_up(witness, roll, tournament, seat) ||
                    has_stayed_away(witness, roll, seat);
    Colour left = out[COLOUR_BLACK] ? COLOUR_WHITE : COLOUR_BLACK;
    *winner = out[left] ? WINNER_NONE : (Winner)left;
    return out[left] || (out[colour_other(left)] && is_reached(witness, roll, left));
}
