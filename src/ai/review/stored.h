/* A review as JSON, which is how it is stored and how scripts get it. */
#pragma once

#include "src/ai/review/review.h"
#include "src/common/json.h"
#include "src/common/key.h"

/* Names the rules, the start and the moves, whoever played them. */
Hash review_key(const SavedGame *game);

json_t *review_to_json(const Review *review, const SavedGame *game);

char *review_write(const Review *review, const SavedGame *game);

/* NULL unless `text` is a sound review of `game`, made by the present method. It may itself be
 * NULL. */
Review *review_read(const char *text, const SavedGame *game);
