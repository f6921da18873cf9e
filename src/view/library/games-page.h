/* What surrounds the library, or whatever covers it, on the Games page. */
#pragma once

#include "src/view/card.h"

typedef enum { COVER_NONE, COVER_GAME, COVER_FILE } Cover;

typedef struct {
    Cards above, below;
    Button add; /* the opened file's games, to the library */
} GamesPageView;

const GamesPageView *games_page_view(Pool *pool, Cover cover);
json_t *games_page_json(const GamesPageView *view);

/* The name of the page that Escape leads to. */
const char *games_page_exit(App *app);
