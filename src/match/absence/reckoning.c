#include "src/match/absence/reckoning.h"

#include "src/common/limits.h"

/* A minute's wait starts at the last ping, and a restart takes a moment to find the opponent. */
enum { ABSENCE_MARGIN_MS = 5000 };

/* Two timelines cannot tell which of two things came first, if they were this close. */
enum { ONE_MOMENT_MS = SILENCE_MS / 2 };

/* A time in which neither timeline changes. */
typedef struct {
    Interval time;
    Stretch ours, theirs;
    gboolean
        counts; /* they are there; we refuse, or went away and they have been there ever since */
} Slice;

typedef struct {
    Slice all[2 * MAX_STRETCHES];
    guint count;
} Slices;

static void slice_up(const Timeline *ours, const Timeline *theirs, Milliseconds from,
                     Slices *slices)
{
    /* Before their timeline begins our turn is ours, and no absence counts. */
    Stretch their = {0, PRESENCE_CUT_OFF, TURN_UNTIMED};
    guint next = 0;
    Milliseconds went = -1;
    gboolean spoilt = FALSE;
    slices->count = 0;
    for (guint i = 0; i < ours->count; i++) {
        Milliseconds end = timeline_end_of(ours, i);
        GamePresence presence = ours->stretches[i].presence;
        from = MAX(from, ours->stretches[i].from);
        went = presence != PRESENCE_AWAY ? -1 : went < 0 ? from : went;
        while (from < end) {
            while (next < theirs->count && theirs->stretches[next].from <= from)
                their = theirs->stretches[next++];
            Milliseconds to = next < theirs->count ? MIN(end, theirs->stretches[next].from) : end;
            gboolean there = their.presence == PRESENCE_THERE;
            spoilt = went >= 0 && (spoilt || (!there && to > went + ONE_MOMENT_MS));
            slices->all[slices->count++] = (Slice){{from, to},
                                                   ours->stretches[i],
                                                   their,
                                                   presence_is_away(presence) && there && !spoilt};
            from = to;
        }
    }
}

/* When both first left the board for over a minute, or -1. */
static Milliseconds find_desertion(const Slices *slices, Milliseconds since)
{
    Milliseconds began = -1;
    for (const Slice *slice = slices->all; slice < slices->all + slices->count; slice++) {
        if (presence_is_at_board(slice->ours.presence) ||
            presence_is_at_board(slice->theirs.presence))
            began = -1;
        else if (began < 0)
            began = MAX(slice->time.from, since);
        if (began >= 0 && slice->time.to - began > ABSENCE_MS)
            return began;
    }
    return -1;
}

/* After an adjournment, the clocks wait until the next step. */
static gboolean is_played_on(const Stretch *stretch)
{
    return presence_is_at_board(stretch->presence) && stretch->turn != TURN_UNTIMED;
}

/* When its last adjournment began, if the two have not played on since; else -1. */
static Milliseconds find_adjournment(const Timeline *timeline, Break facts)
{
    Milliseconds began = -1;
    for (guint i = timeline->count; i-- > 0;) {
        if (timeline->stretches[i].presence == PRESENCE_ADJOURNED &&
            (began >= 0 || i + 1 == timeline->count ||
             timeline_end_of(timeline, i) > facts.together + ONE_MOMENT_MS))
            began = MAX(timeline->stretches[i].from, facts.since);
        else if (began >= 0 || is_played_on(&timeline->stretches[i]))
            break;
    }
    return began;
}

static Milliseconds earlier(Milliseconds a, Milliseconds b)
{
    return a < 0 || (b >= 0 && b < a) ? b : a;
}

/* If neither takes it for their own turn, a move is on its way, and our absence holds it up. */
static gboolean holds_up_a_move(const Slice *slice)
{
    return slice->counts && slice->ours.turn != TURN_OWN && slice->theirs.turn == TURN_OTHER;
}

static Interval part_within(const Slice *slice, Interval time)
{
    return (Interval){MAX(slice->time.from, time.from), MIN(slice->time.to, time.to)};
}

static HoldUp find_hold_up(const Slices *slices, Interval time, const Timeline *theirs)
{
    Interval last = {0};
    for (const Slice *slice = slices->all; slice < slices->all + slices->count; slice++) {
        Interval part = part_within(slice, time);
        if (holds_up_a_move(slice) && part.from < part.to)
            last = (Interval){part.from == last.to ? last.from : part.from, part.to};
    }
    return (HoldUp){last, timeline_time_witnessed(theirs, last)};
}

static Milliseconds cost_of(const Slice *slice, Interval time, const Timeline *theirs, Break facts)
{
    GamePresence presence = slice->ours.presence;
    Milliseconds length = interval_overlap(slice->time, time);
    if (slice->ours.turn == TURN_OWN)
        return presence_is_at_board(presence) ||
                       (presence <= PRESENCE_ASIDE && presence_is_at_board(slice->theirs.presence))
                   ? length
                   : 0;

    if (!holds_up_a_move(slice))
        return 0;
    return facts.needs_witness ? timeline_time_witnessed(theirs, part_within(slice, time)) : length;
}

static Milliseconds time_restarted(const Slice *slice, Interval time)
{
    return slice->ours.presence == PRESENCE_RESTARTED && slice->ours.turn == TURN_OWN &&
                   presence_is_at_board(slice->theirs.presence)
               ? interval_overlap(slice->time, time)
               : 0;
}

typedef struct {
    Milliseconds charge, restarted;
    Milliseconds at_board, of_last_absence; /* parts of the charge */
} Cost;

static Cost add_up(const Slices *slices, Interval time, const Timeline *theirs, Break facts)
{
    Cost sum = {0};
    for (guint i = 0; i < slices->count && slices->all[i].time.from <= time.to; i++) {
        const Slice *slice = &slices->all[i];
        Milliseconds cost = cost_of(slice, time, theirs, facts);
        sum.charge += cost;
        sum.restarted += time_restarted(slice, time);
        sum.at_board += presence_is_at_board(slice->ours.presence) ? cost : 0;
        sum.of_last_absence =
            presence_is_away(slice->ours.presence) ? sum.of_last_absence + cost : 0;
    }
    return sum;
}

/* How much less the cost could be if the two timelines were out of step. */
static Milliseconds doubt_of_step(Cost cost, Interval time, const Timeline *ours,
                                  const Timeline *theirs, Break facts)
{
    enum { STEPS = 4 };
    Milliseconds most = 0;
    for (int step = -STEPS; step <= STEPS && facts.doubt > 0; step++) {
        Timeline shifted = *theirs;
        Slices slices;
        timeline_shift(&shifted, G_MININT64, step * facts.doubt / STEPS);
        slice_up(ours, &shifted, 0, &slices);
        Cost other = add_up(&slices, time, &shifted, facts);
        most = MAX(most, cost.charge + cost.restarted - other.charge - other.restarted);
    }
    return most;
}

/* They may have left while their account was on its way. */
static Milliseconds doubt_of_end(const Slices *slices, Interval time, const Timeline *ours,
                                 const Timeline *theirs, Break facts)
{
    time.from = MAX(time.from, ours->now - facts.doubt);
    Cost cost = add_up(slices, time, theirs, facts);
    return cost.charge - cost.at_board + cost.restarted;
}

Reckoning reckon(const Timeline *ours, const Timeline *theirs, Break facts)
{
    Slices slices;
    slice_up(ours, theirs, 0, &slices);
    gboolean adjourned = timeline_last(ours)->presence == PRESENCE_ADJOURNED ||
                         timeline_last(theirs)->presence == PRESENCE_ADJOURNED;
    Milliseconds they_left = find_desertion(&slices, facts.since);
    gboolean wait = adjourned || they_left >= 0 || facts.both_off >= 0;
    if (facts.both_off >= 0 && !facts.they_claim)
        they_left = earlier(they_left, MAX(facts.both_off, MAX(facts.since, facts.together)));
    Milliseconds stop = they_left;
    if (adjourned || facts.clocks_wait) {
        they_left = earlier(they_left, find_adjournment(theirs, facts));
        stop = earlier(they_left, find_adjournment(ours, facts));
    }

    Interval time = {facts.since, stop < 0 ? ours->now : stop};
    /* If we are not back at the board, the last moments are left to a later account. */
    if (stop < 0 && !facts.rebooted && !presence_is_at_board(timeline_last(ours)->presence))
        time.to = MAX(time.from, time.to - facts.doubt);
    Cost cost = add_up(&slices, time, theirs, facts);
    /* One who gives up waiting, and claims nothing, wants the game to go on another day. */
    if (stop >= 0 && stop == they_left && !facts.they_claim)
        cost.charge -= cost.of_last_absence;

    Milliseconds doubt = facts.doubt;
    if (stop < 0 && !facts.rebooted) {
        Milliseconds unsure = doubt_of_step(cost, time, ours, theirs, facts) +
                              doubt_of_end(&slices, time, ours, theirs, facts);
        doubt = MIN(doubt, unsure);
    }
    /* Our time at the board is our own measure. */
    Milliseconds forgiven = MIN(doubt, cost.charge - (stop < 0 ? cost.at_board : 0));
    Reckoning reckoning = {stop < 0 ? time.to : ours->now, cost.charge - forgiven,
                           MAX(cost.restarted - (doubt - forgiven), 0), wait};
    if (facts.needs_witness && stop < 0)
        reckoning.hold_up = find_hold_up(&slices, time, theirs);
    return reckoning;
}

Milliseconds reckon_late_word(HoldUp *hold_up, const Timeline *theirs, Milliseconds doubt)
{
    Milliseconds owed = timeline_time_witnessed(theirs, hold_up->time) - hold_up->charged;
    /* No two accounts line the timelines up quite alike. */
    if (owed <= doubt + ONE_MOMENT_MS)
        return 0;
    hold_up->charged += owed;
    return owed - doubt;
}

gboolean reckon_absence(const Timeline *ours, const Timeline *theirs, Milliseconds since)
{
    Slices slices;
    slice_up(ours, theirs, since, &slices);
    for (guint first = 0; first < slices.count; first++) {
        Interval minute = {slices.all[first].time.from, slices.all[first].time.from + ABSENCE_MS};
        Milliseconds covered = 0;
        for (guint i = first; slices.all[first].counts && i < slices.count; i++)
            covered += slices.all[i].counts ? interval_overlap(slices.all[i].time, minute) : 0;
        if (covered >= ABSENCE_MS - ABSENCE_MARGIN_MS)
            return TRUE;
    }
    return FALSE;
}
