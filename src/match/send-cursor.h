/* What one reader of a match, an opponent or a watcher, still lacks on the current link. A
 * SendCursor of zeros is closed, and gives nothing until the reader has told its heads. */
#pragma once

#include "src/match/match.h"

typedef struct {
    gboolean open;
    Heads held;
    gboolean holds_evidence;
    guint next;               /* among the match's entries */
    const Entry *disputed[2]; /* ours, where the reader's head has another hash */
} SendCursor;

void send_cursor_open(SendCursor *cursor, const Match *match, const Heads *heads);

/* The reader holds this entry, which the match holds too. Returns whether that is news. */
gboolean send_cursor_note(SendCursor *cursor, const Match *match, const Entry *entry);

/* The next entry to send, or NULL. */
const Entry *send_cursor_next(SendCursor *cursor, const Match *match);
