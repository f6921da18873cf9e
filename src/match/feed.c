#include "src/match/feed.h"

void feed_open(Feed *feed, const Match *match, const Heads *heads)
{
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        /* Heads that come again on one link may not count what is still on its way. */
        feed->held.entries[seat] = MAX(feed->held.entries[seat], heads->entries[seat]);
        feed->held.claims[seat] = MAX(feed->held.claims[seat], heads->claims[seat]);

        const Entry *ours =
            heads->entries[seat] ? match_log_entry(match, seat, heads->entries[seat] - 1) : NULL;
        if (ours && !hash_equal(&ours->hash, &heads->last[seat]))
            feed->disputed[seat] = ours;
    }
    feed->open = TRUE;
}

gboolean feed_note(Feed *feed, const Match *match, const Entry *entry)
{
    const Entry *evidence = match_evidence(match);
    if (evidence && hash_equal(&evidence->hash, &entry->hash)) {
        gboolean news = !feed->holds_evidence;
        feed->holds_evidence = TRUE;
        return news;
    }

    guint *counts = entry->kind == ENTRY_CLAIM ? feed->held.claims : feed->held.entries;
    if (entry->index < counts[entry->author])
        return FALSE;
    counts[entry->author] = entry->index + 1;
    return TRUE;
}

const Entry *feed_next(Feed *feed, const Match *match)
{
    if (!feed->open)
        return NULL;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (feed->disputed[seat])
            return g_steal_pointer(&feed->disputed[seat]);

    while (feed->cursor < match_entry_count(match)) {
        const Entry *entry = match_entry(match, feed->cursor++);
        if (feed_note(feed, match, entry))
            return entry;
    }
    return NULL;
}
