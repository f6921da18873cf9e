#include "src/match/send-cursor.h"

void send_cursor_open(SendCursor *cursor, const Match *match, const Heads *heads)
{
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        /* Heads that come again on one link may not count what is still on its way. */
        cursor->held.entries[seat] = MAX(cursor->held.entries[seat], heads->entries[seat]);
        cursor->held.claims[seat] = MAX(cursor->held.claims[seat], heads->claims[seat]);

        const Entry *ours =
            heads->entries[seat] ? match_log_entry(match, seat, heads->entries[seat] - 1) : NULL;
        if (ours && !hash_equal(&ours->hash, &heads->last[seat]))
            cursor->disputed[seat] = ours;
    }
    cursor->open = TRUE;
}

gboolean send_cursor_note(SendCursor *cursor, const Match *match, const Entry *entry)
{
    const Entry *evidence = match_evidence(match);
    if (evidence && hash_equal(&evidence->hash, &entry->hash)) {
        gboolean news = !cursor->holds_evidence;
        cursor->holds_evidence = TRUE;
        return news;
    }

    guint *counts = entry->kind == ENTRY_CLAIM ? cursor->held.claims : cursor->held.entries;
    if (entry->index < counts[entry->author])
        return FALSE;
    counts[entry->author] = entry->index + 1;
    return TRUE;
}

const Entry *send_cursor_next(SendCursor *cursor, const Match *match)
{
    if (!cursor->open)
        return NULL;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (cursor->disputed[seat])
            return g_steal_pointer(&cursor->disputed[seat]);

    while (cursor->next < match_entry_count(match)) {
        const Entry *entry = match_entry(match, cursor->next++);
        if (send_cursor_note(cursor, match, entry))
            return entry;
    }
    return NULL;
}
