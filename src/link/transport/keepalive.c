#include "src/link/transport/keepalive.h"

#include "src/common/limits.h"

/* Each side sends a ping and an acknowledgement in an interval, so that makes 12.5 packets a
 * second. The steps are wide because every step down costs a ping on each link. */
enum { LINKS_PER_STEP = 25, STEP_MS = 4000 };
G_STATIC_ASSERT((MAX_PEERS / LINKS_PER_STEP + 1) * STEP_MS <= PING_SLOWEST_MS);

Keepalive keepalive_new(Milliseconds now)
{
    return (Keepalive){PING_IDLE_MS, PING_IDLE_MS, now, now + PING_IDLE_MS};
}

Milliseconds keepalive_wish(guint links)
{
    Milliseconds steps = (links + LINKS_PER_STEP - 1) / LINKS_PER_STEP;
    return links <= MAX_QUICK_LINKS ? PING_IDLE_MS : steps * STEP_MS;
}

Milliseconds keepalive_interval(const Keepalive *keepalive)
{
    return MIN(keepalive->ours, keepalive->theirs);
}

void keepalive_hear(Keepalive *keepalive, const json_t *message, Milliseconds now)
{
    if (json_text_is(message, "type", "ping")) {
        Milliseconds wish = json_get_number(message, "idle", PING_SLOWEST_MS);
        keepalive->theirs = MAX(wish, PING_IDLE_MS);
    }
    keepalive->heard_at = now;
    keepalive->due = now + keepalive_interval(keepalive);
}

gboolean keepalive_calls_for_ping(const Keepalive *keepalive, Milliseconds wish,
                                  Milliseconds quiet_for)
{
    return wish < keepalive_interval(keepalive) || quiet_for >= keepalive_interval(keepalive);
}

json_t *keepalive_ping(Keepalive *keepalive, Milliseconds wish, Milliseconds now)
{
    Milliseconds before = keepalive_interval(keepalive);
    /* One who is already overdue gets no more time. */
    if (keepalive_is_silent(keepalive, PING_IDLE_MS + SILENCE_MS, now))
        wish = MIN(wish, keepalive->ours);
    keepalive->ours = wish;
    Milliseconds interval = keepalive_interval(keepalive);
    /* The peer cannot keep to a shorter interval before it has heard of it. */
    if (interval < before)
        keepalive->due = MIN(keepalive->due, now + interval);
    else
        keepalive->due = MAX(keepalive->due, keepalive->heard_at + interval);

    json_t *ping = json_pack("{ss}", "type", "ping");
    if (wish > PING_IDLE_MS)
        json_object_set_new(ping, "idle", json_integer(wish));
    return ping;
}

gboolean keepalive_is_silent(const Keepalive *keepalive, Milliseconds limit, Milliseconds now)
{
    return now - keepalive->due >= limit - PING_IDLE_MS;
}
