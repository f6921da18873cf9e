/* A board for a view that knows no rules: what each point shows, and what a move there would do.
 * It is sent at every move, so what most points share is a string with a letter for each. */
#pragma once

#include "src/view/play/board.h"

/* Enough for a small picture: the style, the size and the stones. */
json_t *board_thumbnail_json(const Position *position);

/* A board to look at. `id` tells one game from another; `numbers`, by point, may be NULL. */
json_t *board_still_json(const Position *position, const char *id, const uint16_t *numbers);

json_t *play_board_json(Pool *pool, const PlayBoard *board);
