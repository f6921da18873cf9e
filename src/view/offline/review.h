/* Reviews games for the command line, with no app. Calls block. */
#pragma once

#include "engine/formats/saved.h"

typedef enum { REVIEW_AS_TEXT, REVIEW_AS_JSON, REVIEW_AS_SGF } ReviewFormat;

typedef struct {
    int effort;     /* 0 takes a stored review of any effort */
    double seconds; /* in place of an effort, and never from the store; or 0 */
    int threads;
    ReviewFormat format;
} ReviewOrder;

gboolean review_effort_check(int effort, GError **error);

/* Refuses a game that any profile has still to finish. `*report` ends with a newline. */
gboolean offline_review(const SavedGame *game, const ReviewOrder *order, char **report,
                        GError **error);

/* The same for a game in the named profile's library or, with NULL, in any. A new review is kept
 * there, and is reported even if that fails. */
gboolean offline_review_by_id(const char *profile, const char *prefix, const ReviewOrder *order,
                              char **report, GError **error);
