#include "src/match/absence/timeline.h"

#include <string.h>

Timeline timeline_new(GamePresence presence)
{
    return (Timeline){.stretches = {{0, presence, TURN_UNTIMED}}, .count = 1, .adrift = -1};
}

static gboolean ends_as(const Timeline *timeline, GamePresence presence, ClockTurn turn)
{
    return timeline->count > 0 && timeline_last(timeline)->presence == presence &&
           timeline_last(timeline)->turn == turn;
}

void timeline_note(Timeline *timeline, GamePresence presence, ClockTurn turn)
{
    if (ends_as(timeline, presence, turn))
        return;
    if (timeline_last(timeline)->from == timeline->now)
        timeline->count--;
    if (ends_as(timeline, presence, turn))
        return;
    if (timeline->count == MAX_STRETCHES)
        memmove(timeline->stretches, timeline->stretches + 1, --timeline->count * sizeof(Stretch));
    timeline->stretches[timeline->count++] = (Stretch){timeline->now, presence, turn};
}

void timeline_witness(Timeline *timeline, Interval interval)
{
    interval.from = MAX(interval.from, 0);
    if (interval.to < interval.from)
        return;
    while (timeline->witnessed_count > 0 &&
           timeline->witnessed[timeline->witnessed_count - 1].to >= interval.from) {
        const Interval *last = &timeline->witnessed[--timeline->witnessed_count];
        interval = (Interval){MIN(interval.from, last->from), MAX(interval.to, last->to)};
    }
    if (timeline->witnessed_count == MAX_WITNESSED)
        memmove(timeline->witnessed, timeline->witnessed + 1,
                --timeline->witnessed_count * sizeof(Interval));
    timeline->witnessed[timeline->witnessed_count++] = interval;
}

Milliseconds timeline_time_witnessed(const Timeline *timeline, Interval interval)
{
    Milliseconds sum = 0;
    for (guint i = 0; i < timeline->witnessed_count; i++)
        sum += interval_overlap(interval, timeline->witnessed[i]);
    return sum;
}

void timeline_shift(Timeline *timeline, Milliseconds after, Milliseconds by)
{
    for (guint i = 0; i < timeline->count; i++)
        if (timeline->stretches[i].from > after)
            timeline->stretches[i].from += by;
    for (guint i = 0; i < timeline->witnessed_count; i++) {
        Interval *interval = &timeline->witnessed[i];
        if (interval->from > after)
            *interval = (Interval){interval->from + by, interval->to + by};
    }
    timeline->now += by;
}

static Interval interval_of(const Timeline *timeline, guint index)
{
    return (Interval){timeline->stretches[index].from, timeline_end_of(timeline, index)};
}

/* The first stretch that lasts beyond `since`, or else the last. */
static guint first_after(const Timeline *timeline, Milliseconds since)
{
    guint index = timeline->count - 1;
    while (index > 0 && timeline->stretches[index].from > since)
        index--;
    return index;
}

void timeline_reboot(Timeline *timeline, GamePresence presence, Milliseconds uptime)
{
    /* If it has been back since an earlier one, nobody can know which of the two took the time. */
    gboolean again = timeline->adrift >= 0;
    gboolean been_back =
        again && timeline_time_away(timeline, timeline->adrift) < timeline->now - timeline->adrift;
    timeline_note(timeline, been_back && presence == PRESENCE_AWAY ? PRESENCE_BARRED : presence,
                  timeline_last(timeline)->turn);
    if (!again || been_back)
        timeline->adrift = timeline->now;
    timeline->now += MAX(uptime, 1);
}

Milliseconds timeline_close_reboot(Timeline *timeline, Milliseconds error)
{
    Milliseconds length =
        timeline_end_of(timeline, first_after(timeline, timeline->adrift)) - timeline->adrift;
    Milliseconds change =
        CLAMP(error, MIN(1 - length, 0), MAX(GAME_TIME_LIMIT / 2 - timeline->now, 0));
    timeline_shift(timeline, timeline->adrift, change);
    return change;
}

void timeline_excuse(Timeline *timeline, Milliseconds since)
{
    Timeline before = *timeline;
    guint first = first_after(&before, since);
    timeline->count = first + 1;
    for (guint i = first; i < before.count; i++) {
        Stretch stretch = before.stretches[i];
        timeline->now = CLAMP(since, stretch.from, before.now);
        timeline_note(timeline,
                      stretch.presence == PRESENCE_AWAY ? PRESENCE_CUT_OFF : stretch.presence,
                      stretch.turn == TURN_OWN ? TURN_UNTIMED : stretch.turn);
    }
    timeline->now = before.now;
}

Milliseconds timeline_thinking(const Timeline *timeline, Interval interval)
{
    Milliseconds sum = 0;
    for (guint i = first_after(timeline, interval.from); i < timeline->count; i++)
        if (timeline->stretches[i].turn == TURN_OWN &&
            timeline->stretches[i].presence <= PRESENCE_ASIDE)
            sum += interval_overlap(interval, interval_of(timeline, i));
    return sum;
}

Milliseconds timeline_time_away(const Timeline *timeline, Milliseconds since)
{
    Milliseconds sum = 0;
    for (guint i = first_after(timeline, since); i < timeline->count; i++)
        if (presence_is_away(timeline->stretches[i].presence))
            sum += interval_overlap((Interval){since, timeline->now}, interval_of(timeline, i));
    return sum;
}

Milliseconds timeline_first_lapse(const Timeline *timeline, Milliseconds since)
{
    for (guint i = first_after(timeline, since); i < timeline->count; i++)
        if (!presence_is_at_board(timeline->stretches[i].presence))
            return MAX(since, timeline->stretches[i].from);
    return timeline->now;
}

Milliseconds timeline_present_since(const Timeline *timeline)
{
    guint index = timeline->count - 1;
    while (index > 0 &&
           timeline->stretches[index - 1].presence == timeline_last(timeline)->presence)
        index--;
    return timeline->stretches[index].from;
}

Milliseconds timeline_timed_since(const Timeline *timeline)
{
    for (guint i = timeline->count - 1; i > 0; i--)
        if (timeline->stretches[i].turn != TURN_UNTIMED &&
            timeline->stretches[i - 1].turn == TURN_UNTIMED)
            return timeline->stretches[i].from;
    return 0;
}

gboolean timeline_is_sound(const Timeline *timeline)
{
    if (timeline->count < 1 || timeline->count > MAX_STRETCHES ||
        timeline->witnessed_count > MAX_WITNESSED || timeline->now > GAME_TIME_LIMIT ||
        timeline->adrift < -1 || timeline->adrift > timeline->now)
        return FALSE;
    for (guint i = 0; i < timeline->count; i++) {
        const Stretch *stretch = &timeline->stretches[i];
        if (stretch->from < 0 || stretch->from > timeline_end_of(timeline, i) ||
            stretch->presence >= PRESENCE_COUNT || stretch->turn >= TURN_COUNT)
            return FALSE;
    }
    for (guint i = 0; i < timeline->witnessed_count; i++) {
        const Interval *interval = &timeline->witnessed[i];
        if (interval->from < (i ? interval[-1].to : 0) || interval->to < interval->from ||
            interval->to > GAME_TIME_LIMIT)
            return FALSE;
    }
    return TRUE;
}

void timeline_put(GByteArray *bytes, const Timeline *timeline)
{
    bytes_put_number(bytes, timeline->now, 8);
    bytes_put_number(bytes, timeline->adrift, 8);
    bytes_put_number(bytes, timeline->count, 1);
    bytes_put_number(bytes, timeline->witnessed_count, 1);
    for (guint i = 0; i < timeline->count; i++) {
        bytes_put_number(bytes, timeline->stretches[i].from, 8);
        bytes_put_number(bytes, timeline->stretches[i].presence, 1);
        bytes_put_number(bytes, timeline->stretches[i].turn, 1);
    }
    for (guint i = 0; i < timeline->witnessed_count; i++) {
        bytes_put_number(bytes, timeline->witnessed[i].from, 8);
        bytes_put_number(bytes, timeline->witnessed[i].to, 8);
    }
}

gboolean timeline_get(Reader *reader, Timeline *timeline)
{
    timeline->now = (Milliseconds)reader_get_number(reader, 8);
    timeline->adrift = (Milliseconds)reader_get_number(reader, 8);
    timeline->count = (guint)reader_get_number(reader, 1);
    timeline->witnessed_count = (guint)reader_get_number(reader, 1);
    for (guint i = 0; i < MIN(timeline->count, MAX_STRETCHES); i++) {
        timeline->stretches[i].from = (Milliseconds)reader_get_number(reader, 8);
        timeline->stretches[i].presence = (GamePresence)reader_get_number(reader, 1);
        timeline->stretches[i].turn = (ClockTurn)reader_get_number(reader, 1);
    }
    for (guint i = 0; i < MIN(timeline->witnessed_count, MAX_WITNESSED); i++) {
        timeline->witnessed[i].from = (Milliseconds)reader_get_number(reader, 8);
        timeline->witnessed[i].to = (Milliseconds)reader_get_number(reader, 8);
    }
    return !reader->failed && timeline_is_sound(timeline);
}
