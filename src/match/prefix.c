#include "src/match/match-private.h"

static const Logged *logged_at(LogPrefix prefix, Colour seat, guint index)
{
    return g_ptr_array_index(prefix.match->sides[seat].log, index);
}

LogPrefix prefix_of_all(const Match *match)
{
    return (LogPrefix){match, {match->sides[0].log->len, match->sides[1].log->len}};
}

LogPrefix prefix_of_author(const Match *match, const Entry *entry)
{
    LogPrefix prefix = prefix_of_all(match);
    prefix.counts[colour_other(entry->author)] = entry->seen;
    return prefix;
}

guint prefix_steps(LogPrefix prefix)
{
    guint steps = 0;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (prefix.counts[seat] > 0)
            steps += logged_at(prefix, seat, prefix.counts[seat] - 1)->steps_made;
    return steps;
}

const Step *prefix_step(LogPrefix prefix)
{
    return &g_array_index(prefix.match->steps, Step, prefix_steps(prefix));
}

/* Counts the entries of a kind that `seat` made with at least `step` steps in prefix. */
static guint count_since(LogPrefix prefix, Colour seat, EntryKind kind, guint step,
                         const Entry **found)
{
    guint count = 0;
    for (guint i = prefix.counts[seat]; i > 0 && logged_at(prefix, seat, i - 1)->step >= step;
         i--) {
        const Entry *entry = &logged_at(prefix, seat, i - 1)->entry;
        if (entry->kind == kind) {
            *found = entry;
            count++;
        }
    }
    return count;
}

const Entry *prefix_find(LogPrefix prefix, Colour seat, EntryKind kind)
{
    const Entry *found = NULL;
    count_since(prefix, seat, kind, prefix_steps(prefix), &found);
    return found;
}

const Entry *prefix_open_offer(LogPrefix prefix, Colour seat)
{
    Colour other = colour_other(seat);
    if (prefix_find(prefix, other, ENTRY_CONSENT) || prefix_find(prefix, other, ENTRY_DECLINE))
        return NULL;
    const Entry *offer = prefix_find(prefix, seat, ENTRY_OFFER);
    return offer && g_str_equal(offer->text, "adjourn") && prefix_waits(prefix) ? NULL : offer;
}

const Entry *prefix_last_wait(LogPrefix prefix, Colour seat)
{
    guint step = prefix_steps(prefix);
    for (guint i = prefix.counts[seat]; i > 0 && logged_at(prefix, seat, i - 1)->step >= step; i--)
        if (logged_at(prefix, seat, i - 1)->entry.kind == ENTRY_WAIT)
            return &logged_at(prefix, seat, i - 1)->entry;
    return NULL;
}

gboolean prefix_waits(LogPrefix prefix)
{
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        const Entry *wait = prefix_last_wait(prefix, seat);
        const Entry *other = prefix_last_wait(prefix, colour_other(seat));
        if (wait && !g_str_equal(wait->text, "over") &&
            !(other && g_str_equal(other->text, "over") && other->seen > wait->index))
            return TRUE;
    }
    return FALSE;
}

guint prefix_recent_offers(LogPrefix prefix, Colour seat)
{
    guint steps = prefix_steps(prefix);
    guint window = steps >= OFFER_WINDOW_STEPS ? steps - OFFER_WINDOW_STEPS + 1 : 0;
    const Entry *found;
    return count_since(prefix, seat, ENTRY_OFFER, MAX(window, prefix_step(prefix)->last_takeback),
                       &found);
}

Token prefix_offer_text(LogPrefix prefix, Colour seat, OfferKind kind)
{
    Token token = kind == OFFER_ADJOURNMENT ? (Token){"adjourn"} : (Token){"draw"};
    if (kind == OFFER_TAKEBACK)
        g_snprintf(token.text, sizeof token.text, "takeback:%d",
                   prefix_step(prefix)->undo_to[seat]);
    return token;
}

Outcome prefix_outcome(LogPrefix prefix)
{
    Outcome outcome = {ENDING_NONE, WINNER_NONE, STANDING_UNFINISHED};
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        const Side *side = &prefix.match->sides[seat];
        if (side->ending == ENDING_NONE || prefix.counts[seat] < side->plays)
            continue;
        if (side->ending < outcome.ending)
            outcome = (Outcome){side->ending, side->winner, STANDING_CLAIMED};
        else if (side->ending == outcome.ending && side->winner != outcome.winner)
            outcome.winner = WINNER_DRAW;
    }
    return outcome;
}
