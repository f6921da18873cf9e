/* A tournament as files and as text. Names stay text in each. */
#pragma once

#include <glib.h>

typedef struct Tournament Tournament;

typedef struct {
    const char *name;  /* in commands, and as the file's extension: csv, html, sgf, pgn */
    const char *title; /* pass it through gettext */

    /* NULL and why, if there is nothing to write or the format cannot hold the game. */
    char *(*write)(const Tournament *tournament, GError **error);
} Report;

/* NULL past the last, and for an unknown name. */
const Report *report_at(gsize index);
const Report *report_find(const char *name);

/* Aligned columns for a terminal, with no line break at the end. */
char *report_standings_text(const Tournament *tournament);
char *report_pairings_text(const Tournament *tournament); /* the latest round's, or those pending */
