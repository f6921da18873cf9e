/* What the page must say before it has a player to word things, or while it has no connection. */
#pragma once

typedef struct {
    const char *key;  /* by which the page knows it */
    const char *text; /* not yet translated; a %s is the host's name */
} GuestWord;

extern const GuestWord guest_words[]; /* ends with an empty row */
