#include "src/link/transport/pace.h"

#include "src/common/limits.h"

/* All that we send in the time for which a link can be silent may arrive at once. */
enum { MODEST_PER_SECOND = 50, MODEST_BURST = 400 };
G_STATIC_ASSERT(MODEST_BURST + MODEST_PER_SECOND * (LINK_TIMEOUT_MS / 1000 + 1) < RECEIVE_BURST);

typedef struct {
    char *text;
    int cost;
} Waiting;

Pace pace_new(Milliseconds now)
{
    return (Pace){
        .may_send = PACE_WINDOW,
        .modesty = bucket_full(MODEST_BURST, MODEST_PER_SECOND, now),
        .granted = PACE_WINDOW,
        .allowance = bucket_full(RECEIVE_BURST, RECEIVE_PER_SECOND, now),
        .upkeep = bucket_full(RECEIVE_BURST, RECEIVE_PER_SECOND, now),
    };
}

static char *take_first(Pace *pace)
{
    g_autofree Waiting *first = g_queue_pop_head(&pace->waiting);
    pace->waiting_size -= strlen(first->text);
    return first->text;
}

void pace_drop_waiting(Pace *pace)
{
    while (pace->waiting.length > 0)
        g_free(take_first(pace));
}

/* As the protocol's table of limits has it. */
static int cost_of(const json_t *message)
{
    if (json_text_is(message, "type", "sync") || json_text_is(message, "type", "watch") ||
        json_text_is(message, "type", "meet"))
        return COSTLY_MESSAGE_TOKENS;
    return json_text_is(message, "type", "entry") ? 0 : 1;
}

gboolean pace_push(Pace *pace, const json_t *message, Milliseconds now)
{
    Waiting *last = g_new(Waiting, 1);
    *last = (Waiting){json_write(message, JSON_COMPACT), cost_of(message)};
    if (pace->waiting.length == 0)
        pace->moved_at = now;
    g_queue_push_tail(&pace->waiting, last);
    pace->waiting_size += strlen(last->text);
    return pace->waiting_size <= MAX_SEND_QUEUE;
}

char *pace_pop(Pace *pace, Milliseconds now)
{
    const Waiting *first = g_queue_peek_head(&pace->waiting);
    if (!first || (pace->agreed ? pace->sent >= pace->may_send
                                : !bucket_take(&pace->modesty, first->cost, now)))
        return NULL;
    pace->sent++;
    pace->moved_at = now;
    if (pace->agreed)
        bucket_take(&pace->upkeep, -1, now); /* for the `more` that it may call for */
    return take_first(pace);
}

Milliseconds pace_stalled_for(const Pace *pace, Milliseconds now)
{
    return pace->waiting.length > 0 ? now - pace->moved_at : 0;
}

gboolean pace_receive(Pace *pace, const json_t *message, Milliseconds now)
{
    gboolean more = json_text_is(message, "type", "more");
    if (more)
        pace->may_send = MAX(pace->may_send, json_get_number(message, "until", G_MAXINT64));
    if (more || json_text_is(message, "type", "ping"))
        return bucket_take(&pace->upkeep, 1, now);
    pace->received++;
    return pace_charge(pace, 1, now);
}

/* What we have asked for is no flood, whatever it costs. It only makes us slow to ask again. */
gboolean pace_charge(Pace *pace, int tokens, Milliseconds now)
{
    if (bucket_take(&pace->allowance, tokens, now))
        return TRUE;
    pace->debt = MIN(pace->debt + tokens, PACE_WINDOW * COSTLY_MESSAGE_TOKENS);
    return pace->agreed && pace->received <= pace->granted;
}

json_t *pace_grant(Pace *pace, Milliseconds now)
{
    if (!pace->agreed || pace->granted - pace->received > PACE_WINDOW / 2 ||
        !bucket_take(&pace->allowance, pace->debt, now))
        return NULL;
    pace->debt = 0;
    pace->granted = pace->received + PACE_WINDOW;
    return json_pack("{ss sI}", "type", "more", "until", (json_int_t)pace->granted);
}
