/* What one reader of a match, an opponent or a watcher, still lacks on the current link. A Feed of
 * zeros is closed, and gives nothing until the reader has told its heads. */
#pragma once

#include "src/match/match.h"

typedef struct {
    gboolean open;
    Heads held;
    gboolean holds_evidence;
    guint cursor;             /* among the match's entries */
    const Entry *disputed[2]; /* ours, where the reader's head has another hash */
} Feed;

void feed_open(Feed *feed, const Match *match, const Heads *heads);

/* The reader holds this entry, which the match holds too. Returns whether that is news. */
gboolean feed_note(Feed *feed, const Match *match, const Entry *entry);

/* The next entry to send, or NULL. */
const Entry *feed_next(Feed *feed, const Match *match);
