#include "src/match/match-private.h"

static const Logged *logged_at(View view, Colour seat, guint index)
{
    return g_ptr_array_index(view.match->sides[seat].log, index);
}

View view_of_all(const Match *match)
{
    return (View){match, {match->sides[0].log->len, match->sides[1].log->len}};
}

View view_of_author(const Match *match, const Entry *entry)
{
    View view = view_of_all(match);
    view.counts[colour_other(entry->author)] = entry->seen;
    return view;
}

guint view_steps(View view)
{
    guint steps = 0;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (view.counts[seat] > 0)
            steps += logged_at(view, seat, view.counts[seat] - 1)->steps_made;
    return steps;
}

const Step *view_step(View view)
{
    return &g_array_index(view.match->steps, Step, view_steps(view));
}

/* Counts the entries of a kind that `seat` made with at least `step` steps in view. */
static guint count_since(View view, Colour seat, EntryKind kind, guint step, const Entry **found)
{
    guint count = 0;
    for (guint i = view.counts[seat]; i > 0 && logged_at(view, seat, i - 1)->step >= step; i--) {
        const Entry *entry = &logged_at(view, seat, i - 1)->entry;
        if (entry->kind == kind) {
            *found = entry;
            count++;
        }
    }
    return count;
}

const Entry *view_find(View view, Colour seat, EntryKind kind)
{
    const Entry *found = NULL;
    count_since(view, seat, kind, view_steps(view), &found);
    return found;
}

const Entry *view_open_offer(View view, Colour seat)
{
    Colour other = colour_other(seat);
    if (view_find(view, other, ENTRY_CONSENT) || view_find(view, other, ENTRY_DECLINE))
        return NULL;
    const Entry *offer = view_find(view, seat, ENTRY_OFFER);
    return offer && g_str_equal(offer->text, "adjourn") && view_waits(view) ? NULL : offer;
}

/* The latest `wait` of `seat` since the last step. */
static const Entry *last_wait(View view, Colour seat)
{
    guint step = view_steps(view);
    for (guint i = view.counts[seat]; i > 0 && logged_at(view, seat, i - 1)->step >= step; i--)
        if (logged_at(view, seat, i - 1)->entry.kind == ENTRY_WAIT)
            return &logged_at(view, seat, i - 1)->entry;
    return NULL;
}

gboolean view_waits(View view)
{
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        const Entry *wait = last_wait(view, seat), *other = last_wait(view, colour_other(seat));
        if (wait && !*wait->text && !(other && *other->text && other->seen > wait->index))
            return TRUE;
    }
    return FALSE;
}

guint view_recent_offers(View view, Colour seat)
{
    guint steps = view_steps(view);
    guint window = steps >= OFFER_WINDOW_STEPS ? steps - OFFER_WINDOW_STEPS + 1 : 0;
    const Entry *found;
    return count_since(view, seat, ENTRY_OFFER, MAX(window, view_step(view)->last_takeback),
                       &found);
}

Token view_offer_text(View view, Colour seat, OfferKind kind)
{
    Token token = kind == OFFER_ADJOURNMENT ? (Token){"adjourn"} : (Token){"draw"};
    if (kind == OFFER_TAKEBACK)
        g_snprintf(token.text, sizeof token.text, "takeback:%d", view_step(view)->undo_to[seat]);
    return token;
}

Outcome view_outcome(View view)
{
    Outcome outcome = {ENDING_NONE, WINNER_NONE, STANDING_UNFINISHED};
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        const Side *side = &view.match->sides[seat];
        if (side->ending == ENDING_NONE || view.counts[seat] < side->plays)
            continue;
        if (side->ending < outcome.ending)
            outcome = (Outcome){side->ending, side->winner, STANDING_CLAIMED};
        else if (side->ending == outcome.ending && side->winner != outcome.winner)
            outcome.winner = WINNER_DRAW;
    }
    return outcome;
}
