/* The board of the game being played or watched. */
#pragma once

#include "engine/search/search.h"
#include "src/view/play/key-sets.h"
#include "src/view/play/points.h"
#include "src/view/play/status.h"

typedef struct {
    PlayStatus status;
    const char *moment; /* names the position, for a move; no later one has that name */
    Position position;
    int earlier, hint; /* the first stone of the last turn, and the hint's point; or POINT_NONE */
    gboolean dots;     /* legal moves are marked, where they are few */

    /* Set while what is due is chosen with the card's buttons: what to tell someone who points. */
    const char *choose_first;

    /* Set during a turn at a shared keyboard: what to tell someone who uses other keys. */
    const char *whose_keys;
    KeySet keys;

    gboolean has_hint;
    const SearchResult *winning_line; /* the hint, if it proves a win */
} PlayBoard;

/* NULL if there is no game. */
const PlayBoard *play_board(Pool *pool);

/* What pointing there asks for. */
Request play_board_request(Pool *pool, const PlayBoard *board, int point);
