/* The clocks as the logs give them. A charge can cross a step, so each step keeps what it was made
 * from, and the later ones are worked out again. */
#include "src/match/match-private.h"

static Step *step_at(const Match *match, guint number)
{
    return &g_array_index(match->steps, Step, number);
}

static Milliseconds left_after_charges(const Step *step, Colour seat)
{
    return MAX(0, step->left[seat] - step->charged[seat]);
}

static void follow(const Match *match, const Step *before, Step *step)
{
    gboolean takeback = step->returns_to >= 0;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        step->left[seat] = takeback && !match->header.first_rules
                               ? step_at(match, step->returns_to)->left[seat]
                               : left_after_charges(before, seat);
    if (!match->header.terms.clock || !step_is_under_way(before) ||
        (takeback && !match->header.first_rules))
        return;
    Milliseconds *left = &step->left[before->mover];
    *left = MAX(0, *left - step->used + (takeback ? 0 : match->header.terms.increment));
}

void clocks_follow(Match *match, guint step)
{
    for (; step + 1 < match->steps->len; step++)
        follow(match, step_at(match, step), step_at(match, step + 1));
}

void clocks_charge(Match *match, const Logged *charge)
{
    step_at(match, charge->step)->charged[charge->entry.author] += charge->entry.used;
    clocks_follow(match, charge->step);
}

Milliseconds match_time_left(const Match *match, Colour seat)
{
    return left_after_charges(step_at(match, match_steps(match)), seat);
}

gboolean match_has_clocks(const Match *match)
{
    return match->header.terms.clock > 0 && !match->header.first_rules;
}

gboolean match_waits(const Match *match)
{
    return match->waits;
}

gboolean match_waits_for(const Match *match, Colour seat)
{
    const Entry *wait = match->waits ? prefix_last_wait(prefix_of_all(match), seat) : NULL;
    return wait && g_str_equal(wait->text, "outage");
}

gboolean match_is_timed(const Match *match)
{
    return match_has_clocks(match) && !match->waits &&
           step_is_under_way(step_at(match, match_steps(match)));
}
