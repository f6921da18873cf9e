/* Tournaments in lines of text and JSON: events, and what is stored. */
#pragma once

#include "src/common/event.h"
#include "src/view/snapshot.h"

/* These are for an event that has a tournament. The first two may give NULL: a table to go under
 * its text, and what to type next. */
const char *tournament_event_table(Pool *pool, const Event *event);
const char *tournament_event_hint(Pool *pool, const Event *event);
json_t *tournament_event_id(const Event *event);

/* The fields of the JSON events "tournament" and "paired". */
json_t *tournament_event_json(App *app, const Event *event);
json_t *tournament_paired_json(App *app, const Event *event);

/* These look in the profile of that name, or in all if it is NULL. The first appends a line for
 * each tournament, even if it then fails. The second gives one in a format of report.h or, with
 * none, as its standings. */
gboolean stored_tournaments_list(const char *profile, GString *text, GError **error);
char *stored_tournament_text(const char *profile, const char *wanted, const char *format,
                             GError **error);
